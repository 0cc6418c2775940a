/* What the bootstraps share. */
#ifndef GV_STATISTICS_RESAMPLING_H
#define GV_STATISTICS_RESAMPLING_H

#include <stddef.h>
#include <stdint.h>

#define GV_MAX_RESAMPLES 1000000

/* What a 95% interval leaves out at each end. */
#define GV_TAIL 0.025

typedef struct {
    int64_t resamples; /* 0 for no interval */
    int64_t seed;
} gv_resampling;

/* NaN stands for no answer. */
typedef struct {
    double value, low, high;
} gv_estimate;

/* An estimate, and the two-sided p of its being 0. */
typedef struct {
    gv_estimate estimate;
    double p;
} gv_test;

gv_test gv_untested(double value);

/* The p of a permutation test in which so many resamples reached the data; NaN with none drawn. */
double gv_resampled_p(uint64_t reaching, const gv_resampling *settings);

/* Ascending. None may be NaN. */
void gv_sort_reals(double *values, size_t count);

/* `value` with the middle 95% of its resampled `replicas`, which are reordered. NaNs are ignored.
 */
gv_estimate gv_percentile_interval(double value, double *replicas, size_t count);

/* The same with the p that agrees with it: twice the share of the replicas beyond 0. */
gv_test gv_percentile_test(double value, double *replicas, size_t count);

#endif
