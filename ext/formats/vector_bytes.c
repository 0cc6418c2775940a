#include "formats/vector_bytes.h"

#include <math.h>
#include <stdint.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/utf8.h"

/* Trained values lie well inside this range, and bytes read out of step seldom do. */
#define LEAST_ORDINARY 1e-12
#define MOST_ORDINARY 1e6

/* Ordinary values in a row that text and other files do not give by chance. */
enum { LEAST_TELLING_VALUES = 4, MOST_TELLING_VALUES = 64 };

/* `width` is that of a float or of a double. */
static bool are_ordinary(const char *bytes, size_t count, size_t width) {
    for (size_t i = 0; i < count; i++) {
        union {
            float narrow;
            double wide;
        } value = {0};
        memcpy(&value, bytes + i * width, width);
        double size = fabs(width == sizeof(float) ? value.narrow : value.wide);
        if (size != 0 && !(size >= LEAST_ORDINARY && size <= MOST_ORDINARY))
            return false;
    }
    return true;
}

static bool is_bare_array(gv_str head, size_t width) {
    size_t count = gv_min_size(head.size / width, MOST_TELLING_VALUES);
    return count >= LEAST_TELLING_VALUES && are_ordinary(head.data, count, width) &&
           !gv_utf8_valid((gv_str){head.data, count * width}) &&
           !(width == sizeof(float) && count < MOST_TELLING_VALUES); /* digits spell floats */
}

static const char *other_kind(gv_str head) {
    static const struct {
        const char *start, *kind;
    } KINDS[] = {{"\x89HDF", "an HDF5 file"},
                 {"%%MatrixMarket", "a Matrix Market file, which has no words"}};
    for (size_t i = 0; i < GV_COUNT(KINDS); i++)
        if (gv_str_starts(head, KINDS[i].start))
            return KINDS[i].kind;
    if (is_bare_array(head, sizeof(double)))
        return "GloVe's binary format, or another array of float64 with no words";
    if (is_bare_array(head, sizeof(float)))
        return "a binary array of float32 with no words";
    bool pickle = head.size > 1 && head.data[0] == '\x80' && (head.data[1] & 0xF8) == 0;
    return pickle ? "a Python pickle" : NULL;
}

bool gv_refuse_other_vectors(gv_str head, gv_error *error) {
    const char *kind = other_kind(head);
    return !kind || gv_fail(error,
                            "it is %s; use the model's .vec or .txt file, or save it with gensim's "
                            "save_word2vec_format",
                            kind);
}

/* The bytes from `start` up to a space or a control character, within a phrase's length. */
static gv_str token_at(gv_str bytes, size_t start) {
    gv_str token = {bytes.data + start, 0};
    while (start + token.size < bytes.size && token.size < GV_PHRASE_BYTES &&
           (unsigned char)token.data[token.size] > ' ')
        token.size++;
    return token;
}

static bool ends_at_space(gv_str bytes, gv_str token) {
    return token.data + token.size < bytes.data + bytes.size && token.data[token.size] == ' ';
}

/* Ordinary floats count for more than what follows them, which may be a bad row of its own. */
static int evidence_for(gv_str row, size_t space, size_t dim) {
    size_t end = space + 1 + dim * sizeof(float);
    if (end > row.size)
        return 0;
    gv_str next = token_at(row, end);
    bool text_follows = end == row.size || row.data[end] == '\n' ||
                        (next.size > 0 && ends_at_space(row, next) && gv_utf8_valid(next));
    return 2 * are_ordinary(row.data + space + 1, dim, sizeof(float)) + text_follows;
}

size_t gv_binary_word_size(gv_str row, size_t space, size_t dim) {
    size_t best = space;
    for (size_t at = space; at < row.size && at - space < GV_PHRASE_BYTES;) {
        gv_str token = token_at(row, at + 1);
        if (!ends_at_space(row, token))
            break;
        at += 1 + token.size;
        if (evidence_for(row, at, dim) > evidence_for(row, best, dim))
            best = at;
    }
    return best;
}
