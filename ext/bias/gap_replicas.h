/*
 * The wild bootstrap of the all-pairs gap, with the nouns of each gender taken as a random sample.
 *
 * W - B is a squared distance between centres, so its error has two parts: one from the centres'
 * own errors multiplied together, which is skewed and all there is at a gap of 0, and one that
 * grows with the square root of the true gap. A plain bootstrap takes the second at the measured
 * distance, which the first has inflated, and so is too wide near 0.
 *
 * Here each resample weighs every lemma's residuals by a normal random number, and keeps the two
 * parts apart. The weights depend only on the seed and the lemmas, so two models' replicas pair up.
 */
#ifndef GV_BIAS_GAP_REPLICAS_H
#define GV_BIAS_GAP_REPLICAS_H

#include "bias/all_pairs.h"
#include "statistics/resampling.h"

/* One resample's errors. */
typedef struct {
    double constant; /* in W - B, whatever the true gap */
    double growing;  /* in W - B, were the true centres as far apart as the measured ones */
    double within;   /* in 1 - W */
} gv_gap_replica;

typedef struct {
    gv_gap_replica *items; /* to be freed, even after a failure */
    size_t count;
    double widening; /* of the errors whose size is judged from one number a lemma: t over z */
} gv_gap_replicas;

/* The nouns have two genders or more. */
bool gv_gap_replicas_draw(gv_gap_replicas *replicas, const gv_all_pairs *pairs,
                          const gv_resampling *settings, const gv_cancel *cancel, gv_error *error);

#endif
