/* Makes trees of CoNLL-U rows, from files or from a table, one sentence at a time. */
#ifndef GV_SYNTAX_TREEBANK_H
#define GV_SYNTAX_TREEBANK_H

#include "syntax/tree.h"

typedef struct gv_treebank gv_treebank;

/*
 * Takes over `rows`, which have the columns of formats/conllu.h; NULL rows have failed. The rows of
 * a sentence come together, in any order, and so do those of a file. `table` names their table in
 * errors, or is NULL for files. It and `grammar` must outlive the treebank.
 */
gv_treebank *gv_treebank_open(gv_rows *rows, const char *table, const gv_grammar *grammar,
                              gv_error *error);

/* For a reader that has no use for parts of speech, so that unknown ones are no error. */
void gv_treebank_allow_any_tags(gv_treebank *treebank);

/* The next tree, valid until the next call. NULL at the end and on failure. */
const gv_tree *gv_treebank_next(gv_treebank *treebank, gv_error *error);

/* Whether the tree last given is the last of its file. */
bool gv_treebank_ends_file(const gv_treebank *treebank);

/* Takes NULL. */
void gv_treebank_close(gv_treebank *treebank);

#endif
