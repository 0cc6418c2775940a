/* One row of a text vector file: a word, then numbers. It is read from the right. */
#ifndef GV_FORMATS_VECTOR_LINE_H
#define GV_FORMATS_VECTOR_LINE_H

#include "base/error.h"
#include "base/str.h"

/* How many numbers, NaN and infinity included, end `line` and leave a word before them. */
size_t gv_count_line_numbers(gv_str line);

/* Fills `values` from the last `dim` fields. All before them is the word, not yet decoded. */
bool gv_parse_vector_line(gv_str line, size_t dim, gv_str *word, float *values, gv_error *error);

/* Whether `word` ends in what is more likely a value, as `a -0.5` does and `web 2.0` does not. */
bool gv_word_ends_in_value(gv_str word);

#endif
