/* The word of each row of a matrix, from a list of words or from a tokenizer. */
#ifndef GV_FORMATS_MATRIX_WORDS_H
#define GV_FORMATS_MATRIX_WORDS_H

#include "base/arena.h"
#include "formats/line_reader.h"

/* Zeroed, it is empty. */
typedef struct {
    gv_str *words; /* by row; empty for a row that is no word, such as a token inside words */
    size_t count, capacity;
    size_t blanks; /* lines of a list that hold nothing */
    size_t needed; /* a tokenizer's own tokens, without those added to it; 0 for a list */
    gv_arena arena;
} gv_matrix_words;

/* Errors name the path. Free the words even after a failure. */
bool gv_read_matrix_words(gv_matrix_words *words, const char *path, const char *encoding,
                          const gv_cancel *cancel, gv_error *error);

/* Whether they can be the words of a matrix with that many rows. */
bool gv_matrix_words_fit(const gv_matrix_words *words, size_t rows);

/* Once they fit: leaves out a list's blank lines, unless the matrix has rows for them. */
void gv_matrix_words_settle(gv_matrix_words *words, size_t rows);

/* Gives `row` a copy of `word`. Rows before it that have none yet are no words. */
bool gv_matrix_words_set(gv_matrix_words *words, size_t row, gv_str word, gv_error *error);

void gv_matrix_words_free(gv_matrix_words *words);

#endif
