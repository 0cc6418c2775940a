/* The gap: the mean of the values of same-gender pairs, minus the mean of the others. */
#ifndef GV_STATISTICS_GAP_H
#define GV_STATISTICS_GAP_H

#include "base/cancel.h"
#include "statistics/resampling.h"

/* Running sums, indexed by `same`. A zeroed one is empty. */
typedef struct {
    double sums[2];
    double lost[2]; /* to rounding, and given back at the end, so that row order does not matter */
    uint64_t counts[2];
} gv_gap_sums;

void gv_gap_add(gv_gap_sums *gap, double value, bool same);

/* NaN unless both groups have a value. */
double gv_gap_of(const gv_gap_sums *gap);

/* The share of the gap above `reference` that debiasing removed; NaN if there was none. */
double gv_gap_reduction(double original, double debiased, double reference);

/* Every value, for resampling. A zeroed one is empty. */
typedef struct {
    gv_gap_sums totals;
    double *values[2]; /* indexed by `same` */
    size_t capacities[2];
} gv_gap_sample;

bool gv_gap_sample_add(gv_gap_sample *sample, double value, bool same, gv_error *error);

/*
 * The gap with a bootstrap interval, each group resampled within itself, and the two-sided `*p` of
 * a permutation test. Sorts the sample.
 */
bool gv_gap_test(gv_gap_sample *sample, const gv_resampling *settings, gv_estimate *gap, double *p,
                 const gv_cancel *cancel, gv_error *error);

void gv_gap_sample_free(gv_gap_sample *sample);

#endif
