#include "statistics/intervals.h"

#include <math.h>

#include "base/memory.h"

/* Keeps a whole number of degrees of freedom whole when it is rounded down. */
#define ROUNDING 1e-9

/* Fisher's series in 1 / freedom, which is good to four digits past the listed values. */
static double student_quantile(double freedom) {
    static const double FEWEST[] = {12.706205, 4.302653, 3.182446, 2.776445};
    static const double SERIES[] = {2.372271, 2.822499, 2.555850, 1.589534};
    size_t listed = GV_COUNT(FEWEST);
    if (freedom <= (double)listed)
        return FEWEST[(size_t)fmax(freedom, 1) - 1];
    double excess = 0;
    for (size_t term = GV_COUNT(SERIES); term-- > 0;)
        excess = (excess + SERIES[term]) / freedom;
    return GV_NORMAL_95 + excess;
}

double gv_student_95(const double *variances, const size_t *sizes, size_t count) {
    double total = 0, unsteadiness = 0;
    size_t least = sizes[0];
    for (size_t i = 0; i < count; i++) {
        total += variances[i];
        unsteadiness += variances[i] * variances[i] / (double)(sizes[i] - 1);
        least = gv_min_size(least, sizes[i]);
    }
    return student_quantile(unsteadiness > 0 ? floor(total * total / unsteadiness + ROUNDING)
                                             : (double)(least - 1));
}

/* Abramowitz and Stegun's 26.7.3 and 26.7.4. */
double gv_student_p(double t, size_t freedom) {
    double angle = atan(fabs(t) / sqrt((double)freedom)), cosine = cos(angle), sum = 0;
    bool odd = freedom % 2;
    double term = odd ? cosine : 1;
    for (size_t power = odd; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    return fmax(0, 1 - (odd ? M_2_PI * (angle + sin(angle) * sum) : sin(angle) * sum));
}

gv_estimate gv_wilson_interval(double share, double trials) {
    if (isnan(share))
        return (gv_estimate){NAN, NAN, NAN};
    double pull = GV_NORMAL_95 * GV_NORMAL_95 / trials, centre = (share + pull / 2) / (1 + pull);
    double reach = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return (gv_estimate){share, share > 0 ? centre - reach : 0, share < 1 ? centre + reach : 1};
}
