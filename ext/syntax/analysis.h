/* A tree's passives and multiword verbs, and the rows that they and its other words give. */
#ifndef GV_SYNTAX_ANALYSIS_H
#define GV_SYNTAX_ANALYSIS_H

#include "syntax/passives.h"

/* What has been found out about one word. */
typedef struct {
    gv_passive passive;
    size_t lemma_start, lemma_size; /* in `lemmas`, if it differs from the tree's; else size 0 */
    bool absorbed;                  /* part of a multiword verb */
    const gv_word *object_of;       /* the multiword verb that took its preposition, or NULL */
} gv_finding;

/* Zeroed, it is ready for use, on any number of trees in turn. */
typedef struct {
    const gv_tree *tree;
    gv_finding *findings; /* by word id */
    size_t capacity;
    gv_buffer lemmas, scratch;
} gv_tree_analysis;

bool gv_analyse(gv_tree_analysis *analysis, const gv_tree *tree, bool trust_labels,
                gv_error *error);

/* The word's lemma, or its multiword verb's. NULL for NULL. */
gv_str gv_tree_analysis_lemma(const gv_tree_analysis *analysis, const gv_word *word);

void gv_tree_analysis_free(gv_tree_analysis *analysis);

typedef struct {
    bool (*take)(void *state, const gv_value *row, gv_error *error);
    void *state;
} gv_row_sink;

/* One kind of row that an analysis gives. */
typedef struct {
    size_t width;
    bool (*write)(gv_tree_analysis *analysis, const gv_row_sink *sink, gv_error *error);
} gv_extractor;

/* The rows of gv_passives. */
extern const gv_extractor gv_passive_extractor;

#endif
