/* A language as self-learning sees it, and the first guesses at pairs between two of them. */
#ifndef GV_ALIGNMENT_COMMON_WORDS_H
#define GV_ALIGNMENT_COMMON_WORDS_H

#include "linalg/dense.h"
#include "search/csls.h"

enum { GV_COMMON_WORDS = 4000 }; /* enough to settle a rotation, and they have the best vectors */

/* The commonest words, commonest first, less those with a zero vector. A zeroed one is empty. */
typedef struct {
    const gv_model *model;
    uint32_t *rows;   /* of the model */
    gv_dense vectors; /* about their mean, along the leading principal axes, and of length 1 */
} gv_common_words;

/* It needs freeing even after a failure. */
bool gv_common_words_init(gv_common_words *words, const gv_model *model, size_t axes,
                          const gv_cancel *cancel, gv_error *error);
void gv_common_words_free(gv_common_words *words);

/* Pairs of places among the common words. There is room for one a word of either language. */
typedef struct {
    gv_row_pair *pairs;
    size_t count;
} gv_word_pairs;

/* Pairs the words that the languages spell alike: names, numbers and loans, and false friends. */
bool gv_pair_by_spelling(const gv_common_words *source, const gv_common_words *target,
                         gv_word_pairs *found, const gv_cancel *cancel, gv_error *error);

/*
 * Pairs words by their profiles: their similarities with their own language's words, sorted, which
 * no rotation changes. "two" and "dos" each have a few dozen very close words, and then a drop.
 * Hardly one pair in a hundred is right, but more are of the right kind.
 */
bool gv_pair_by_geometry(const gv_common_words *source, const gv_common_words *target,
                         gv_word_pairs *found, const gv_cancel *cancel, gv_error *error);

#endif
