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

/* Ascending. None may be NaN. */
void gv_sort_reals(double *values, size_t count);

/* `value` with the middle 95% of its resampled `replicas`, which are reordered. NaNs are ignored.
 */
gv_estimate gv_percentile_interval(double value, double *replicas, size_t count);

#endif
