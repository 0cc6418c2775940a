/*
 * The share of an excess gap that debiasing removed, with Fieller's interval.
 *
 * Each row has a drop (before - after) and an excess (before - reference). The reduction is the
 * ratio of their means, and its interval holds every r for which a t-test cannot tell the mean of
 * drop - r * excess from 0. With drops 2, 3, 4, 3 and excesses 4, 4, 4, 4, that is
 * (3 ± 3.18 * 0.41) / 4: 0.75, from 0.43 to 1.07. When the excess itself cannot be told from 0,
 * the test passes for every large r, and there is no interval.
 */
#ifndef GV_STATISTICS_REDUCTION_H
#define GV_STATISTICS_REDUCTION_H

#include <stdbool.h>

#include "statistics/resampling.h"

/* Running moments of drop (0) and excess (1). */
typedef struct {
    size_t count;
    double means[2];
    double products[2][2]; /* of the deviations from the means */
} gv_reduction_group;

/* A zeroed one is empty. */
typedef struct {
    gv_reduction_group groups[2]; /* indexed by `same` */
    bool contrast;                /* a gap is group 1's mean minus group 0's, not group 1's alone */
} gv_reduction_sums;

void gv_reduction_add(gv_reduction_group *group, double before, double after, double reference);

/* Gives NULL, or else the sentence that says why `*reduction` is NaN. */
const char *gv_reduction_interval(const gv_reduction_sums *sums, gv_estimate *reduction);

#endif
