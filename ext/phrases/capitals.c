#include "phrases/capitals.h"

#include <utf8proc.h>

#include "base/utf8.h"

/* Shares of a word's tokens. The counts include the starts of sentences, where `However` stands. */
#define ALWAYS 0.95
#define AS_A_NAME 0.3

typedef struct {
    gv_capitals *capitals;
    gv_folding fold;
    const gv_cancel *cancel;
    gv_buffer folded;
    uint64_t rows;
} capitals_reader;

bool gv_has_any_capital(gv_str word) {
    for (size_t at = 0; at < word.size;) {
        utf8proc_category_t category = utf8proc_category(gv_utf8_next(word, &at));
        if (category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT)
            return true;
    }
    return false;
}

static bool add_spelling(void *state, const gv_value *row, gv_error *error) {
    capitals_reader *self = state;
    gv_capitals *capitals = self->capitals;
    gv_str word = row[0].bytes;
    double count = row[1].real;
    uint32_t id;
    if (!GV_RESERVE(capitals->counts, capitals->capacity, capitals->words.count + 1, error))
        return false;
    capitals->counts[capitals->words.count] = (gv_word_capitals){0};
    if (!gv_fold_as(self->fold, word, &self->folded, self->cancel, error) ||
        !gv_string_table_add(&capitals->words, gv_buffer_str(&self->folded), &id, error) ||
        !gv_proceed_at(self->cancel, self->rows++, error))
        return false;
    gv_word_capitals *counts = &capitals->counts[id];
    bool has_capital = gv_has_any_capital(word);
    counts->total += count;
    counts->with_capitals += has_capital ? count : 0;
    if (!has_capital || count <= counts->commonest_count)
        return true;
    counts->commonest_count = count;
    counts->commonest = (gv_str){gv_arena_copy(&capitals->spellings, word, error), word.size};
    return counts->commonest.data != NULL;
}

bool gv_capitals_read(gv_capitals *capitals, gv_rows *rows, gv_folding fold,
                      const gv_cancel *cancel, gv_error *error) {
    capitals_reader self = {.capitals = capitals, .fold = fold, .cancel = cancel};
    bool ok = gv_rows_each(rows, add_spelling, &self, error);
    gv_buffer_free(&self.folded);
    return ok;
}

gv_str gv_usual_spelling(const gv_capitals *capitals, gv_str word, bool is_name) {
    uint32_t id = gv_string_table_find(&capitals->words, word);
    const gv_word_capitals *counts = id == GV_NO_ID ? NULL : &capitals->counts[id];
    return counts && counts->commonest.data &&
                   counts->with_capitals >= (is_name ? AS_A_NAME : ALWAYS) * counts->total
               ? counts->commonest
               : word;
}

bool gv_append_capitalized(gv_buffer *text, gv_str word, gv_error *error) {
    size_t rest = 0;
    return word.size == 0 ||
           (gv_utf8_append(text, utf8proc_totitle(gv_utf8_next(word, &rest)), error) &&
            gv_buffer_append(text, gv_str_from(word, rest), error));
}

void gv_capitals_free(gv_capitals *capitals) {
    gv_string_table_free(&capitals->words);
    gv_arena_free(&capitals->spellings);
    free(capitals->counts);
    *capitals = (gv_capitals){0};
}
