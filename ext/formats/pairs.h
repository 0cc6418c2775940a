/* Lists of word pairs, such as SimLex-999. Rows: id, word1, word2, score, gender1, gender2. */
#ifndef GV_FORMATS_PAIRS_H
#define GV_FORMATS_PAIRS_H

#include "formats/tabular/sheet.h"

extern const gv_format gv_pairs_format;

/* The rest is shared with dictionaries and lists of nouns, which take the same layouts. */

enum { GV_WORD1, GV_WORD2, GV_GENDER1, GV_GENDER2, GV_SCORE, GV_POS };
#define GV_PAIR_ROLES "word1/source word2/target gender1 gender2 score pos"
#define GV_PAIR_SEPARATORS "\t;,| :"
#define GV_PAIR_HEADINGS                                                                           \
    { GV_WORD_HEADINGS, GV_WORD_HEADINGS " code" }

/* The state of these formats. */
typedef struct {
    gv_sheet sheet;
    bool two_lines; /* each pair has its genders on a line of their own */
    bool ragged;    /* a row may end in any number of ratings */
    gv_buffer words[2];
} gv_pair_file;

/* As a format's `begin` and `end`. */
bool gv_pair_file_open(gv_file *file, const gv_sheet_kind *kind, gv_error *error);
void gv_pair_file_close(void *state);

bool gv_choose_words(gv_sheet *sheet, gv_error *error);
bool gv_choose_genders(gv_sheet *sheet, gv_error *error);

/* Reads the next pair into the state's `words`. */
bool gv_next_pair(gv_file *file, gv_value *score, gv_value genders[2], gv_error *error);

/* UD's name for the gender in a column of the current row, or NULL where it is missing. */
bool gv_read_gender(const gv_sheet *sheet, size_t column, gv_value *gender, gv_error *error);

#endif
