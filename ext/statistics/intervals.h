/* 95% intervals that have a formula. */
#ifndef GV_STATISTICS_INTERVALS_H
#define GV_STATISTICS_INTERVALS_H

#include "statistics/resampling.h"

/* Standard deviations of a normal distribution that hold its middle 95%. */
#define GV_NORMAL_95 1.959963984540054

/*
 * The same for Student's t, when a variance is the sum of `count` parts, each estimated from its
 * own `sizes` values, two or more. The degrees of freedom are Welch's, rounded down.
 */
double gv_student_95(const double *variances, const size_t *sizes, size_t count);

/* The two-sided p of Student's `t`, with one degree of `freedom` or more. */
double gv_student_p(double t, size_t freedom);

/* Wilson's interval for the `share` of `trials` that succeeded. */
gv_estimate gv_wilson_interval(double share, double trials);

#endif
