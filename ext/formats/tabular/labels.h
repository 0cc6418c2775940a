/* What people call columns, genders and parts of speech: sql/languages/und/labels.tsv. */
#ifndef GV_FORMATS_TABULAR_LABELS_H
#define GV_FORMATS_TABULAR_LABELS_H

#include "base/string_table.h"

typedef enum { GV_LABEL_HEADING = 'h', GV_LABEL_GENDER = 'g', GV_LABEL_POS = 'p' } gv_label_kind;

/* A zeroed set is empty. */
typedef struct {
    gv_string_table names; /* a kind's letter, then the name */
    const char **meanings; /* by the id of a name */
    size_t capacity;
    gv_arena arena; /* owns the meanings */
} gv_labels;

bool gv_labels_load(gv_labels *labels, gv_error *error);
void gv_labels_free(gv_labels *labels);

/* What `cell` means, whatever its case, spaces and punctuation; NULL if it is no such label. */
const char *gv_label(const gv_labels *labels, gv_label_kind kind, gv_str cell);

/* Whether `cell` is a heading that means `meaning`. */
bool gv_heading_is(const gv_labels *labels, gv_str cell, const char *meaning);

/* Masc, Fem, Neut or Com, from a name or from the codes 0, 1 and 2; else NULL. */
const char *gv_cell_gender(const gv_labels *labels, gv_str cell);

/*
 * Whether two cells head two columns of words: `Wort 1` and `Wort 2`, or `English` and `Spanish`.
 * Two labels that mean the same, as `English` and `inglés` do, are a translation instead.
 */
bool gv_headings_pair_up(const gv_labels *labels, gv_str first, gv_str second);

#endif
