#include "statistics/reduction.h"

#include <math.h>

#include "statistics/intervals.h"

enum { DROP, EXCESS };

#define ROUNDING 1e-12 /* an excess so small is what arithmetic leaves of two equal gaps */

/* Welford's update. */
void gv_reduction_add(gv_reduction_group *group, double before, double after, double reference) {
    double values[] = {before - after, before - reference}, deviations[2];
    group->count++;
    for (int i = 0; i < 2; i++) {
        deviations[i] = values[i] - group->means[i];
        group->means[i] += deviations[i] / (double)group->count;
    }
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            group->products[i][j] += deviations[i] * (values[j] - group->means[j]);
}

const char *gv_reduction_interval(const gv_reduction_sums *sums, gv_estimate *reduction) {
    *reduction = (gv_estimate){NAN, NAN, NAN};
    double gaps[2] = {0}, covariance[2][2] = {{0}}, excess_variances[2];
    size_t sizes[2], used = 0;
    for (int same = !sums->contrast; same < 2; same++) {
        const gv_reduction_group *group = &sums->groups[same];
        if (group->count < 2)
            return "There are too few words to measure a gap.";
        double pairs = (double)group->count * (double)(group->count - 1);
        for (int i = 0; i < 2; i++) {
            gaps[i] += same ? group->means[i] : -group->means[i];
            for (int j = 0; j < 2; j++)
                covariance[i][j] += group->products[i][j] / pairs;
        }
        excess_variances[used] = group->products[EXCESS][EXCESS] / pairs;
        sizes[used++] = group->count;
    }
    double t = gv_student_95(excess_variances, sizes, used);
    /* The bounds solve a r² - 2 b r + c = 0. */
    double a = gaps[EXCESS] * gaps[EXCESS] - t * t * covariance[EXCESS][EXCESS];
    double b = gaps[DROP] * gaps[EXCESS] - t * t * covariance[DROP][EXCESS];
    double c = gaps[DROP] * gaps[DROP] - t * t * covariance[DROP][DROP];
    if (!(a > 0) || fabs(gaps[EXCESS]) < ROUNDING)
        return "The gap to reduce cannot be told from 0: its 95% interval includes it.";
    if (gaps[EXCESS] < 0)
        return "There is no gap to reduce: the original's is below the reference.";
    double value = gaps[DROP] / gaps[EXCESS], reach = sqrt(fmax(b * b - a * c, 0));
    *reduction = (gv_estimate){value, fmin((b - reach) / a, value), fmax((b + reach) / a, value)};
    return NULL;
}
