/* Which words a language writes with capitals, from the counts of a corpus that was not folded. */
#ifndef GV_PHRASES_CAPITALS_H
#define GV_PHRASES_CAPITALS_H

#include "base/rows.h"
#include "text/fold.h"

typedef struct {
    gv_str commonest; /* of its spellings with a capital */
    double commonest_count, with_capitals, total;
} gv_word_capitals;

/* A zeroed one knows no word. Free it even after a failure. */
typedef struct {
    gv_string_table words; /* folded */
    gv_word_capitals *counts;
    size_t capacity;
    gv_arena spellings;
} gv_capitals;

/* Reads and closes `rows`: word, count. */
bool gv_capitals_read(gv_capitals *capitals, gv_rows *rows, gv_folding fold,
                      const gv_cancel *cancel, gv_error *error);

/* Of a folded word, inside a sentence. `is_name` says that what it translates has a capital. */
gv_str gv_usual_spelling(const gv_capitals *capitals, gv_str word, bool is_name);

bool gv_has_any_capital(gv_str word);

bool gv_append_capitalized(gv_buffer *text, gv_str word, gv_error *error);

void gv_capitals_free(gv_capitals *capitals);

#endif
