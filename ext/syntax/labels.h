/* The labels of UD v2, UD v1 and spaCy's English models, brought to one scheme. */
#ifndef GV_SYNTAX_LABELS_H
#define GV_SYNTAX_LABELS_H

#include "syntax/tree.h"

/* Fills an empty table with what gv_read_deprel looks labels up in. */
bool gv_index_labels(gv_string_table *index, gv_error *error);

/* Sets the word's relation and subtype. */
void gv_read_deprel(const gv_string_table *index, gv_str deprel, gv_word *word);

/* By the Penn tag when there is no UPOS. */
gv_pos gv_read_pos(gv_str upos, gv_str xpos);

const char *gv_pos_name(gv_pos pos);
const char *gv_dep_name(gv_dep dep);

/* Links the tree, with content words as heads where spaCy has prepositions and copulas. */
void gv_tree_normalize(gv_tree *tree);

#endif
