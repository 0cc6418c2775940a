#include "morphology/spelling.h"

#include "base/utf8.h"
#include "text/characters.h"

/* The comparison is quadratic, and longer tokens are no words. */
enum { MOST_BYTES = 128 };

int32_t gv_base_letter(gv_str word) {
    return word.size ? gv_without_accents(gv_utf8_next(word, &(size_t){0})) : -1;
}

static gv_str letter_at(gv_str word, size_t at) {
    size_t size = 1;
    while (!gv_is_letter_boundary(word, at + size))
        size++;
    return (gv_str){word.data + at, size};
}

double gv_shared_letters(gv_str a, gv_str b) {
    if (!a.size || !b.size || gv_max_size(a.size, b.size) > MOST_BYTES)
        return 0;
    /* The longest common subsequence of what is read of `a`, and each beginning of `b`. */
    size_t longest[MOST_BYTES + 1] = {0}, letters = gv_letter_count(b);
    for (size_t i = 0; i < a.size; i += letter_at(a, i).size)
        for (size_t j = 0, k = 1, diagonal = 0; j < b.size; j += letter_at(b, j).size, k++) {
            size_t above = longest[k];
            longest[k] = gv_str_equal(letter_at(a, i), letter_at(b, j))
                             ? diagonal + 1
                             : gv_max_size(above, longest[k - 1]);
            diagonal = above;
        }
    return 2.0 * (double)longest[letters] / (double)(gv_letter_count(a) + letters);
}
