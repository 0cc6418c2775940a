/*
 * No pair is visited. For unit vectors x drawn w times each, the cosines of all the ordered pairs
 * of different nouns add up to |Σ w x|² - Σ w², and there are (Σ w)² - Σ w² of them. Taken for each
 * gender and for the whole set, these give the gap in time linear in the nouns.
 */
#include "bias/all_pairs.h"

#include <math.h>

#include "base/random.h"

/* Resamples that share one pass over the vectors, which may be too many for the cache. */
enum { BATCH = 8 };

typedef struct {
    const gv_noun_vectors *nouns;
    uint32_t *draws; /* for each resample of a batch, how often it holds each noun */
    gv_dense sums;   /* for each resample of a batch, Σ w x of each gender */
    const gv_cancel *cancel;
} workspace;

static uint32_t *draws_of(const workspace *work, size_t resample) {
    return work->draws + resample * work->nouns->vectors.rows;
}

static double *sum_of(const workspace *work, size_t resample, size_t gender) {
    return gv_dense_row(&work->sums, resample * work->nouns->gender_count + gender);
}

static double gap_from_sums(const workspace *work, size_t resample) {
    const gv_noun_vectors *nouns = work->nouns;
    size_t dim = nouns->vectors.columns;
    double sizes[GV_MAX_GENDERS] = {0}, with_itself = 0;
    for (size_t noun = 0; noun < nouns->vectors.rows; noun++) {
        double times = draws_of(work, resample)[noun];
        sizes[nouns->genders[noun]] += times;
        with_itself += times * times;
    }
    double cosines[2] = {0, -with_itself}, pairs[2] = {0, -with_itself};
    for (size_t a = 0; a < nouns->gender_count; a++)
        for (size_t b = 0; b < nouns->gender_count; b++) {
            cosines[a == b] +=
                gv_dense_dot(sum_of(work, resample, a), sum_of(work, resample, b), dim);
            pairs[a == b] += sizes[a] * sizes[b];
        }
    return pairs[0] > 0 && pairs[1] > 0 ? cosines[1] / pairs[1] - cosines[0] / pairs[0] : NAN;
}

/* The gaps of the first `count` resamples of the batch. */
static bool measure(const workspace *work, size_t count, double *gaps, gv_error *error) {
    const gv_dense *vectors = &work->nouns->vectors;
    memset(work->sums.values, 0, work->sums.rows * work->sums.columns * sizeof(double));
    for (size_t noun = 0; noun < vectors->rows; noun++) {
        if (!gv_proceed_at(work->cancel, noun, error))
            return false;
        for (size_t resample = 0; resample < count; resample++)
            if (draws_of(work, resample)[noun])
                gv_dense_add(sum_of(work, resample, work->nouns->genders[noun]),
                             draws_of(work, resample)[noun], gv_dense_row(vectors, noun),
                             vectors->columns);
    }
    for (size_t resample = 0; resample < count; resample++)
        gaps[resample] = gap_from_sums(work, resample);
    return gv_proceed(work->cancel, error);
}

static bool bootstrap(const workspace *work, const gv_resampling *settings, gv_estimate *gap,
                      gv_error *error) {
    size_t total = (size_t)settings->resamples, nouns = work->nouns->vectors.rows;
    double *replicas = gv_alloc(total, sizeof *replicas, error);
    gv_random random = gv_random_stream((uint64_t)settings->seed, 0);
    bool ok = replicas != NULL;
    for (size_t done = 0; ok && done < total; done += BATCH) {
        size_t count = gv_min_size(BATCH, total - done);
        memset(work->draws, 0, count * nouns * sizeof *work->draws);
        for (size_t resample = 0; resample < count; resample++)
            for (size_t i = 0; i < nouns; i++)
                draws_of(work, resample)[gv_random_below(&random, nouns)]++;
        ok = measure(work, count, replicas + done, error);
    }
    if (ok)
        *gap = gv_percentile_interval(gap->value, replicas, total);
    free(replicas);
    return ok;
}

bool gv_all_pairs_gap(const gv_noun_vectors *nouns, const gv_resampling *settings, gv_estimate *gap,
                      const gv_cancel *cancel, gv_error *error) {
    *gap = (gv_estimate){NAN, NAN, NAN};
    size_t count = nouns->vectors.rows;
    workspace work = {nouns, gv_alloc(BATCH * count, sizeof(uint32_t), error), .cancel = cancel};
    bool ok = work.draws &&
              gv_dense_init(&work.sums, BATCH * nouns->gender_count, nouns->vectors.columns, error);
    for (size_t noun = 0; ok && noun < count; noun++)
        work.draws[noun] = 1;
    ok = ok && measure(&work, 1, &gap->value, error) &&
         (isnan(gap->value) || bootstrap(&work, settings, gap, error));
    free(work.draws);
    gv_dense_free(&work.sums);
    return ok;
}
