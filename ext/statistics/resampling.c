#include "statistics/resampling.h"

#include <math.h>
#include <stdlib.h>

static int compare_reals(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

void gv_sort_reals(double *values, size_t count) {
    if (count > 1)
        qsort(values, count, sizeof *values, compare_reals);
}

static double quantile(const double *sorted, size_t count, double share) {
    if (count == 0)
        return NAN;
    double position = share * (double)(count - 1);
    size_t below = (size_t)position, above = (size_t)ceil(position);
    return sorted[below] + (position - (double)below) * (sorted[above] - sorted[below]);
}

gv_estimate gv_percentile_interval(double value, double *replicas, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!isnan(replicas[i]))
            replicas[kept++] = replicas[i];
    gv_sort_reals(replicas, kept);
    return (gv_estimate){value, quantile(replicas, kept, GV_TAIL),
                         quantile(replicas, kept, 1 - GV_TAIL)};
}

gv_test gv_untested(double value) {
    return (gv_test){{value, NAN, NAN}, NAN};
}

double gv_resampled_p(uint64_t reaching, const gv_resampling *settings) {
    return settings->resamples ? (double)(reaching + 1) / (double)(settings->resamples + 1) : NAN;
}

gv_test gv_percentile_test(double value, double *replicas, size_t count) {
    double kept = 0, below = 0, above = 0;
    for (size_t i = 0; i < count; i++) {
        kept += !isnan(replicas[i]);
        below += replicas[i] <= 0;
        above += replicas[i] >= 0;
    }
    return (gv_test){gv_percentile_interval(value, replicas, count),
                     kept > 0 ? fmin(1, (2 * fmin(below, above) + 1) / (kept + 1)) : NAN};
}
