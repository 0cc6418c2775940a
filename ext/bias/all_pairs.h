/* The gap in cosine over all pairs of a set of nouns. */
#ifndef GV_BIAS_ALL_PAIRS_H
#define GV_BIAS_ALL_PAIRS_H

#include "bias/noun_vectors.h"
#include "statistics/resampling.h"

/*
 * The vectors have length 1. The interval resamples nouns, not pairs, because pairs that share a
 * noun are not independent. The gap is NaN unless there are pairs of both kinds.
 */
bool gv_all_pairs_gap(const gv_noun_vectors *nouns, const gv_resampling *settings, gv_estimate *gap,
                      const gv_cancel *cancel, gv_error *error);

#endif
