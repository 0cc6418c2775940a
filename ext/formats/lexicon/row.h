/* A lexicon's row, as files and tables both hold it: one analysis of one form. */
#ifndef GV_FORMATS_LEXICON_ROW_H
#define GV_FORMATS_LEXICON_ROW_H

#include "base/buffer.h"
#include "base/rows.h"

enum {
    GV_LEXICON_FORM,
    GV_LEXICON_LEMMA,
    GV_LEXICON_POS,
    GV_LEXICON_GENDER,
    GV_LEXICON_NUMBER,
    GV_LEXICON_FEATS,
    GV_LEXICON_TAG,
    GV_LEXICON_COUNT, /* a treebank's tokens with this analysis, else NULL */
    GV_LEXICON_WIDTH,
    GV_LEXICON_TEXTS = GV_LEXICON_COUNT /* the columns before it hold text */
};

#define GV_LEXICON_TEXT_COLUMNS                                                                    \
    "form TEXT, lemma TEXT, pos TEXT, gender TEXT, number TEXT, feats TEXT, tag TEXT"

#define GV_GENDER_LIST "Masc Fem Neut Com"

extern const char *const gv_lexicon_column_names[GV_LEXICON_TEXTS];

/* Whether `word` is in `list`, whose words are separated by spaces. */
bool gv_is_listed(const char *list, gv_str word);

/* Refuses a pos or a gender that is neither NULL nor one of Universal Dependencies'. */
bool gv_lexicon_check_tags(gv_str pos, gv_str gender, gv_error *error);

/* Refuses a row with a value over the limit for a word. */
bool gv_lexicon_check_sizes(const gv_value *row, gv_error *error);

/* Replaces `key` with a file's row, each value followed by a NUL. */
bool gv_lexicon_row_key(const gv_value *row, gv_buffer *key, gv_error *error);

#endif
