/* How well a linear classifier (ridge.h) reads a noun's gender from its vector. */
#ifndef GV_BIAS_PROBE_H
#define GV_BIAS_PROBE_H

#include "bias/noun_vectors.h"
#include "statistics/resampling.h"

/*
 * The cross-validated accuracy. The lemmas of each gender are dealt to the folds in turn, a lemma
 * of several by its first noun. It is NaN unless there are two genders, and two folds.
 */
bool gv_probe(const gv_noun_vectors *nouns, gv_estimate *accuracy, const gv_cancel *cancel,
              gv_error *error);

/* The first accuracy less the second, for the same nouns in two models, on the same folds. */
bool gv_probe_difference(const gv_noun_vectors nouns[2], gv_test *difference,
                         const gv_cancel *cancel, gv_error *error);

/* The accuracy of always answering the commonest gender; NaN for no nouns. */
double gv_probe_chance(const gv_noun_vectors *nouns);

#endif
