/* How well a linear classifier reads a noun's gender from its vector. */
#ifndef GV_BIAS_PROBE_H
#define GV_BIAS_PROBE_H

#include "bias/noun_vectors.h"
#include "statistics/resampling.h"

/*
 * The 10-fold cross-validated accuracy of ridge regression (λ = 1, with a free intercept) on each
 * gender against the rest. The nouns of each gender are dealt to the folds in turn. Every gender
 * has two nouns or more, and the accuracy is NaN unless there are two genders.
 */
bool gv_probe(const gv_noun_vectors *nouns, gv_estimate *accuracy, const gv_cancel *cancel,
              gv_error *error);

/* The accuracy of always answering the commonest gender; NaN for no nouns. */
double gv_probe_chance(const gv_noun_vectors *nouns);

#endif
