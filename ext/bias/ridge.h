/*
 * Cross-validated ridge regression (λ = 1, with a free intercept) of each gender against the rest.
 *
 * With more nouns than dimensions, the normal equations of all the nouns are summed once, and each
 * fold takes its own back out. With fewer, the weights are a mix H y of the nouns, where H is the
 * inverse of their Gram matrix plus λ, less the intercept's part. What a fit without the fold f
 * gets wrong on it is then (H_ff)⁻¹ (H y)_f (An, Liu and Venkatesh 2007), so 2,000 nouns of 4,096
 * dimensions need one system of 2,000 unknowns and ten of 200.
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
