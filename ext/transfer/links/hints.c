#include "transfer/links/hints.h"

#include "base/utf8.h"
#include "text/characters.h"

typedef struct {
    gv_listed_pairs *pairs;
    const gv_string_table *strings;
    bool lists;
    gv_buffer folded;
} loader;

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    loader *self = state;
    gv_str word = {0}, rest = gv_str_trim(row[0].bytes);
    if (rest.size == 0 || row[1].bytes.size == 0)
        return true;
    gv_str_next(&rest, ' ', &word);
    if (!gv_fold(word, &self->folded, error))
        return false;
    uint32_t id = 0, key[] = {gv_string_table_find(self->strings, gv_buffer_str(&self->folded)), 0};
    if (key[0] == GV_NO_ID)
        return true;
    if (!gv_fold(gv_str_trim(row[1].bytes), &self->folded, error))
        return false;
    for (rest = gv_buffer_str(&self->folded); gv_str_next(&rest, ' ', &word);) {
        key[1] = gv_string_table_find(self->strings, word);
        if (key[1] != GV_NO_ID &&
            !gv_string_table_add(&self->pairs->pairs, GV_KEY(key), &id, error))
            return false;
        if (!self->lists)
            break;
    }
    return true;
}

bool gv_listed_pairs_add(gv_listed_pairs *pairs, const gv_parallel_text *text, gv_rows *rows,
                         bool lists, gv_error *error) {
    loader self = {pairs, &text->strings, lists, {0}};
    bool ok = gv_rows_each(rows, add_row, &self, error);
    gv_buffer_free(&self.folded);
    return ok;
}

gv_spelling gv_spelling_of(gv_str word) {
    gv_spelling spelling = {0};
    for (size_t at = 0; at < word.size && spelling.size < GV_SPELLING_LETTERS;) {
        int32_t letter = gv_without_accents(gv_utf8_next(word, &at));
        /* Other scripts share the upper half, in which an alphabet's letters stay apart. */
        uint8_t byte = (uint8_t)(letter < 0x80 ? letter : letter | 0x80);
        if (spelling.size == 0 || byte != spelling.letters[spelling.size - 1] || byte <= '9')
            spelling.letters[spelling.size++] = byte; /* accuse is spelt as acusar is */
    }
    return spelling;
}

/* The subsequence is found a row at a time in the bits of one word (Hyyrö 2004). */
float gv_spelling_likeness(const gv_spelling *a, const gv_spelling *b) {
    uint32_t row = UINT32_MAX;
    for (size_t j = 0; j < b->size; j++) {
        uint32_t matches = 0;
        for (size_t i = 0; i < a->size; i++)
            matches |= (uint32_t)(a->letters[i] == b->letters[j]) << i;
        row = (row + (row & matches)) | (row & ~matches);
    }
    int size = a->size + b->size;
    return size ? 2.0F * (float)__builtin_popcount(~row) / (float)size : 0;
}
