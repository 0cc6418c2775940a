/*
 * The 95% interval of the all-pairs gap, with the nouns of each gender taken as a random sample.
 *
 * W - B is a squared distance between centres, so its error has two parts: one from the centres'
 * own errors multiplied together, which is skewed and all there is at a gap of 0, and one that
 * grows with the square root of the true gap. A plain bootstrap takes the second at the measured
 * distance, which the first has inflated, and so is too wide near 0.
 *
 * Here each resample weighs every noun's residual by a normal random number (a wild bootstrap), and
 * keeps the two parts apart. The interval is then every true gap under which the measured one lies
 * in the middle 95% of the resamples. With parts of ±.01 and ±.1 √gap, say, a measured .04 is the
 * top of what a true .022 gives and the bottom of what .068 gives, so those are the bounds.
 */
#ifndef GV_BIAS_ALL_PAIRS_INTERVAL_H
#define GV_BIAS_ALL_PAIRS_INTERVAL_H

#include "bias/all_pairs.h"
#include "statistics/resampling.h"

bool gv_all_pairs_interval(const gv_all_pairs *pairs, const gv_resampling *settings,
                           gv_estimate *gap, const gv_cancel *cancel, gv_error *error);

#endif
