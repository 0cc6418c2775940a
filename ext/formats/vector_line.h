/*
 * One row of a text vector file: a word, then numbers. It is read from the right, so that in
 * `new york 0.5 1` of two dimensions all that is left, spaces and all, is the word.
 */
#ifndef GV_FORMATS_VECTOR_LINE_H
#define GV_FORMATS_VECTOR_LINE_H

#include <stdint.h>

#include "base/buffer.h"

/* How a file writes its rows. */
typedef struct {
    char separator; /* ',' or ';', or ' ' for any run of spaces and tabs */
    bool quoted;    /* quotes around a word are not part of it */
    bool numbered;  /* the row's number comes before the word */
    bool guarded;   /* a word that gv_looks_like_formula has an apostrophe put before it */
} gv_vector_syntax;

/* How the header of a guarded file starts. */
#define GV_GUARDED_HEADER "word,d1"

/*
 * Takes the last field off `*rest`, without its quotes. False if it is the only one, and so the
 * word; `*field` has it all the same.
 */
bool gv_take_last_field(gv_str *rest, char separator, gv_str *field);

/* `line` without the empty cells with which a spreadsheet ends it. */
gv_str gv_trim_vector_line(gv_str line, char separator);

/* Takes off `*rest` the numbers that end it, NaN and infinity too, leaving a word; counts them. */
size_t gv_take_line_numbers(gv_str *rest, char separator);

/* Takes the whole number that starts `*rest`, if a field follows it. */
bool gv_take_row_number(gv_str *rest, char separator, int64_t *number);

/*
 * Fills `values` from the last `dim` fields. The word is not yet decoded, and may point into
 * `scratch`.
 */
bool gv_parse_vector_line(gv_str line, const gv_vector_syntax *syntax, size_t dim, gv_str *word,
                          float *values, gv_buffer *scratch, gv_error *error);

/* Whether `word` ends in what is more likely a value, as `a -0.5` does and `web 2.0` does not. */
bool gv_word_ends_in_value(gv_str word);

static inline bool gv_is_quoted(gv_str text) {
    return text.size >= 2 && text.data[0] == '"' && text.data[text.size - 1] == '"';
}

/* Whether a spreadsheet would compute `word`, but for any apostrophes that it starts with. */
bool gv_looks_like_formula(gv_str word);

#endif
