/*
 * Cross-validated ridge regression (λ = 1, with a free intercept) of each gender against the rest.
 *
 * With more nouns than dimensions, the normal equations of all the nouns are summed once, and each
 * fold takes its own back out. With fewer, the weights are a mix of the nouns, so each fold solves
 * for that mix with its part of their Gram matrix. Either way no system is larger than the smaller
 * side: 2,000 nouns of 4,096 dimensions give ten of 1,800 unknowns.
 */
#ifndef GV_BIAS_RIDGE_H
#define GV_BIAS_RIDGE_H

#include "bias/noun_vectors.h"

/* The usual number: each fit sees nine tenths of the nouns. */
enum { GV_FOLDS = 10 };

typedef struct {
    uint32_t *nouns;             /* fold after fold */
    size_t starts[GV_FOLDS + 1]; /* each fold's first */
} gv_folds;

/* Sets `right`, by noun: whether the other folds' classifier gives its gender. No fold has all. */
bool gv_ridge_validate(const gv_noun_vectors *nouns, const gv_folds *folds, bool *right,
                       const gv_cancel *cancel, gv_error *error);

#endif
