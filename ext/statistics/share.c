#include "statistics/share.h"

#include <math.h>

#include "base/random.h"
#include "base/sort.h"
#include "statistics/intervals.h"

static int compare_clusters(const void *left, const void *right) {
    const gv_cluster *a = left, *b = right;
    return a->cases != b->cases ? (a->cases > b->cases) - (a->cases < b->cases)
                                : (a->hits > b->hits) - (a->hits < b->hits);
}

static bool resample_variance(const gv_cluster *clusters, size_t count, double share,
                              const gv_resampling *settings, double *variance,
                              const gv_cancel *cancel, gv_error *error) {
    gv_random random = gv_random_stream((uint64_t)settings->seed, 0);
    uint64_t step = 0;
    *variance = 0;
    for (int64_t done = 0; done < settings->resamples; done++) {
        gv_cluster sum = {0};
        for (size_t drawn = 0; drawn < count; drawn++) {
            if (!gv_proceed_at(cancel, step++, error))
                return false;
            const gv_cluster *one = &clusters[gv_random_below(&random, count)];
            sum = (gv_cluster){sum.cases + one->cases, sum.hits + one->hits};
        }
        double miss = (double)sum.hits / (double)sum.cases - share;
        *variance += miss * miss / (double)settings->resamples;
    }
    *variance *= (double)count / (double)(count - 1);
    return true;
}

bool gv_share_interval(gv_cluster *clusters, size_t count, const gv_resampling *settings,
                       gv_estimate *share, const gv_cancel *cancel, gv_error *error) {
    if (!gv_sort(clusters, count, sizeof *clusters, compare_clusters, cancel, error))
        return false;
    double cases = 0, hits = 0, squares = 0, variance;
    for (const gv_cluster *one = clusters; one < clusters + count; one++) {
        cases += (double)one->cases;
        hits += (double)one->hits;
        squares += (double)one->cases * (double)one->cases;
    }
    double value = count ? hits / cases : NAN;
    *share = (gv_estimate){value, NAN, NAN};
    if (count < 2 || settings->resamples == 0)
        return true;
    if (!resample_variance(clusters, count, value, settings, &variance, cancel, error))
        return false;
    /* With all cases alike, nothing shows that a cluster counts for more than one (Kish 1965). */
    double trials = hits == 0 || hits == cases ? cases * cases / squares : cases;
    if (variance > 0)
        trials = fmin(trials, value * (1 - value) / variance);
    double narrowing = GV_NORMAL_95 / gv_student_95(&variance, &count, 1);
    *share = gv_wilson_interval(value, trials * narrowing * narrowing);
    return true;
}

bool gv_share_difference(gv_cluster *clusters, size_t count, const gv_resampling *settings,
                         gv_estimate *difference, const gv_cancel *cancel, gv_error *error) {
    gv_estimate share;
    if (!gv_share_interval(clusters, count, &(gv_resampling){0}, &share, cancel, error))
        return false;
    *difference = (gv_estimate){2 * share.value - 1, NAN, NAN};
    double variance;
    if (count < 2 || settings->resamples == 0)
        return true;
    if (!resample_variance(clusters, count, share.value, settings, &variance, cancel, error))
        return false;
    /* As if one more cluster had differed (after Agresti and Min 2005): a few that all agree are no
     * proof. */
    variance = 4 * variance + 1 / ((double)count * (double)count);
    double margin = gv_student_95(&variance, &count, 1) * sqrt(variance);
    difference->low = fmax(difference->value - margin, -1);
    difference->high = fmin(difference->value + margin, 1);
    return true;
}
