/* What people call columns, genders and parts of speech: sql/languages/und/labels.tsv. */
#ifndef GV_FORMATS_TABULAR_LABELS_H
#define GV_FORMATS_TABULAR_LABELS_H

#include "base/string_table.h"

typedef enum { GV_LABEL_HEADING = 'h', GV_LABEL_GENDER = 'g', GV_LABEL_POS = 'p' } gv_label_kind;

/* The meanings of the headings that stand over words. */
#define GV_WORD_HEADINGS "word1 word2 word form lemma translation language"

/* A zeroed set is empty. */
typedef struct {
    gv_string_table names; /* a kind's letter, then the name */
    const char **meanings; /* by the id of a name; they lie in its arena */
    size_t capacity;
} gv_labels;

bool gv_labels_load(gv_labels *labels, gv_error *error);

/* What `cell` means, whatever its case, spaces and punctuation; NULL if it is no such label. */
const char *gv_label(const gv_labels *labels, gv_label_kind kind, gv_str cell);

/* Whether `cell` is a heading with one of `meanings`, which are separated by spaces. */
bool gv_heading_is(const gv_labels *labels, gv_str cell, const char *meanings);

#endif
