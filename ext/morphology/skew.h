/* Whether something is shared among the genders as everything else is. */
#ifndef GV_MORPHOLOGY_SKEW_H
#define GV_MORPHOLOGY_SKEW_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

/* Both hold an amount for each gender, and `all` includes `seen`. */
typedef struct {
    const int64_t *seen, *all;
    size_t genders;
} gv_skew;

/* What one gender would have of `seen`, were it shared out as `all` is. */
static inline double gv_skew_expected(gv_skew skew, size_t gender) {
    double seen = 0, all = 0;
    for (size_t i = 0; i < skew.genders; i++) {
        seen += (double)skew.seen[i];
        all += (double)skew.all[i];
    }
    return all > 0 ? seen * (double)skew.all[gender] / all : 0;
}

/* The log-likelihood ratio G² of `seen` against those expectations. */
static inline double gv_skew_score(gv_skew skew) {
    double sum = 0;
    for (size_t i = 0; i < skew.genders; i++)
        if (skew.seen[i] > 0)
            sum += (double)skew.seen[i] * log((double)skew.seen[i] / gv_skew_expected(skew, i));
    return 2 * sum;
}

#endif
