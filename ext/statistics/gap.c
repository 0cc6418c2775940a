#include "statistics/gap.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

/* Gaps closer than this share of the greatest value differ only by rounding. */
#define TIE_TOLERANCE 1e-12

/* Neumaier's compensated sum. */
void gv_gap_add(gv_gap_sums *gap, double value, bool same) {
    double old = gap->sums[same], sum = old + value;
    gap->lost[same] += fabs(old) >= fabs(value) ? (old - sum) + value : (value - sum) + old;
    gap->sums[same] = sum;
    gap->counts[same]++;
}

static double group_mean(const gv_gap_sums *gap, bool same) {
    uint64_t count = gap->counts[same];
    return count ? (gap->sums[same] + gap->lost[same]) / (double)count : NAN;
}

double gv_gap_of(const gv_gap_sums *gap) {
    return group_mean(gap, true) - group_mean(gap, false);
}

double gv_gap_reduction(double original, double debiased, double reference) {
    return original == reference ? NAN : (original - debiased) / (original - reference);
}

bool gv_gap_sample_add(gv_gap_sample *sample, double value, bool same, gv_error *error) {
    size_t count = sample->totals.counts[same];
    if (!GV_RESERVE(sample->values[same], sample->capacities[same], count + 1, error))
        return false;
    sample->values[same][count] = value;
    gv_gap_add(&sample->totals, value, same);
    return true;
}

static double resampled_mean(const gv_gap_sample *sample, bool same, gv_random *random) {
    size_t count = sample->totals.counts[same];
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += sample->values[same][gv_random_below(random, count)];
    return sum / (double)count;
}

static bool bootstrap(const gv_gap_sample *sample, const gv_resampling *settings, gv_estimate *gap,
                      const gv_cancel *cancel, gv_error *error) {
    size_t count = (size_t)settings->resamples;
    double *replicas = gv_alloc(count, sizeof *replicas, error);
    gv_random random = gv_random_stream((uint64_t)settings->seed, 0);
    bool ok = replicas != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        replicas[i] = resampled_mean(sample, true, &random);
        replicas[i] -= resampled_mean(sample, false, &random);
        ok = gv_proceed(cancel, error);
    }
    if (ok)
        *gap = gv_percentile_interval(gap->value, replicas, count);
    free(replicas);
    return ok;
}

/* Moves a random `chosen` of the values to the front, and gives their sum. */
static double draw_sum(double *values, size_t count, size_t chosen, gv_random *random) {
    double sum = 0;
    for (size_t i = 0; i < chosen; i++) {
        size_t pick = i + gv_random_below(random, count - i);
        double value = values[pick];
        values[pick] = values[i];
        values[i] = value;
        sum += value;
    }
    return sum;
}

static bool permute(const gv_gap_sample *sample, const gv_resampling *settings, double *p,
                    const gv_cancel *cancel, gv_error *error) {
    const uint64_t *counts = sample->totals.counts;
    size_t count = counts[0] + counts[1], chosen = gv_min_size(counts[0], counts[1]);
    double *pool = gv_alloc(count, sizeof *pool, error), total = 0, greatest = 0;
    if (!pool)
        return false;
    memcpy(pool, sample->values[0], counts[0] * sizeof *pool);
    memcpy(pool + counts[0], sample->values[1], counts[1] * sizeof *pool);
    for (size_t i = 0; i < count; i++) {
        total += pool[i];
        greatest = fmax(greatest, fabs(pool[i]));
    }
    double threshold = fabs(gv_gap_of(&sample->totals)) - TIE_TOLERANCE * greatest;
    gv_random random = gv_random_stream((uint64_t)settings->seed, 1);
    int64_t as_extreme = 0;
    bool ok = true;
    for (int64_t i = 0; ok && i < settings->resamples; i++) {
        double sum = draw_sum(pool, count, chosen, &random);
        double gap = sum / (double)chosen - (total - sum) / (double)(count - chosen);
        as_extreme += fabs(gap) >= threshold;
        ok = gv_proceed(cancel, error);
    }
    free(pool);
    /* The observed labelling counts as one of the permutations, so p is never 0. */
    *p = (double)(as_extreme + 1) / (double)(settings->resamples + 1);
    return ok;
}

bool gv_gap_test(gv_gap_sample *sample, const gv_resampling *settings, gv_estimate *gap, double *p,
                 const gv_cancel *cancel, gv_error *error) {
    *gap = (gv_estimate){gv_gap_of(&sample->totals), NAN, NAN};
    *p = NAN;
    if (isnan(gap->value) || settings->resamples == 0)
        return true;
    for (int same = 0; same < 2; same++)
        gv_sort_reals(sample->values[same], sample->totals.counts[same]);
    return bootstrap(sample, settings, gap, cancel, error) &&
           permute(sample, settings, p, cancel, error);
}

void gv_gap_sample_free(gv_gap_sample *sample) {
    free(sample->values[0]);
    free(sample->values[1]);
    *sample = (gv_gap_sample){0};
}
