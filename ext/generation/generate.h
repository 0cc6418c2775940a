/* Translates a treebank's sentences, one at a time, by the passes of passes.h. */
#ifndef GV_GENERATION_GENERATE_H
#define GV_GENERATION_GENERATE_H

#include "generation/draft.h"
#include "syntax/treebank.h"

typedef struct {
    gv_space space;
    gv_rule_store rules;
    const gv_grammar *target; /* the target language's word classes */
    const char *language;     /* and its code */
    gv_word_scoring scoring;
    gv_construction forced;
    bool as_trees;
} gv_generation;

/*
 * Takes over `treebank`; a NULL one has failed. The rows are sentence, sent_id, text and
 * untranslated or, as trees, those of gv_generate_tree. What `job` points to must outlive them.
 */
gv_rows *gv_generate_rows(const gv_generation *job, gv_treebank *treebank, gv_error *error);

/* tree_rows.c: adds the rows of a finished draft. */
enum { GV_GENERATED_TREE_WIDTH = 14 };
void gv_add_tree_rows(gv_draft *draft, gv_row_list *list);

#endif
