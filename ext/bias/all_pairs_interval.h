/*
 * The 95% interval of the all-pairs gap: every true gap under which the measured one lies in the
 * middle 95% of the replicas (gap_replicas.h). With errors of ±.01 and ±.1 √gap, say, a measured
 * .04 is the top of what a true .022 gives and the bottom of what .068 gives, so those are the
 * bounds.
 */
#ifndef GV_BIAS_ALL_PAIRS_INTERVAL_H
#define GV_BIAS_ALL_PAIRS_INTERVAL_H

#include "bias/all_pairs.h"
#include "statistics/resampling.h"

bool gv_all_pairs_interval(const gv_all_pairs *pairs, const gv_resampling *settings,
                           gv_estimate *gap, const gv_cancel *cancel, gv_error *error);

#endif
