/*
 * The difference between two models' all-pairs gaps on the same nouns, from paired replicas
 * (gap_replicas.h). What the choice of nouns does to both gaps cancels.
 *
 * A replica's growing error is taken at the measured centres, whose own errors add twice the
 * variance of the constant error to it. That is taken off again: if the constant errors of the
 * difference have a variance of 1, and the growing ones of 3, the latter are scaled to about 1.
 */
#ifndef GV_BIAS_GAP_DIFFERENCE_H
#define GV_BIAS_GAP_DIFFERENCE_H

#include "bias/all_pairs.h"
#include "statistics/resampling.h"

/* The first gap less the second. */
bool gv_gap_difference(const gv_all_pairs pairs[2], const gv_resampling *settings,
                       gv_test *difference, const gv_cancel *cancel, gv_error *error);

#endif
