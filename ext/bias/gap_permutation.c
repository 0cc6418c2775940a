/*
 * A shuffle's gap needs only each gender's sum of vectors. A batch of shuffles goes over one narrow
 * strip of the dimensions at a time, which stays in the cache while its sums stay in registers.
 */
#include "bias/gap_permutation.h"

#include <math.h>

#include "base/random.h"

enum {
    STRIP = 16,           /* dimensions: eight of the narrowest vector registers */
    BATCH_ROWS = 1 << 18, /* shuffles times nouns */
};

/* Gaps this close are the same split of the nouns, summed in another order. */
#define ROUNDING 1e-10

typedef struct {
    size_t sizes[GV_MAX_GENDERS];
    size_t largest;                 /* the gender whose sum is the total less the others */
    double squares[GV_MAX_GENDERS]; /* the squared length of each gender's sum */
    double joint;                   /* and of the sum of their centres */
} shuffle;

typedef struct {
    const gv_noun_vectors *nouns;
    gv_random random;
    uint8_t *labels; /* by place in the nouns' `forms` */
    uint32_t *whole; /* the lemmas whose forms agree */
    size_t whole_count;
    shuffle *batch;
    uint32_t *members; /* for each of the batch, the nouns gender after gender */
    double *strip;
} workspace;

static bool agrees(const workspace *work, size_t lemma) {
    const uint32_t *starts = work->nouns->form_starts;
    return memcmp(work->labels + starts[lemma], work->labels + starts[lemma] + 1,
                  starts[lemma + 1] - starts[lemma] - 1) == 0;
}

static void swap(uint8_t *a, uint8_t *b) {
    uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

static void shuffle_labels(workspace *work) {
    const uint32_t *starts = work->nouns->form_starts;
    for (size_t i = work->whole_count; i > 1; i--)
        swap(&work->labels[starts[work->whole[i - 1]]],
             &work->labels[starts[work->whole[gv_random_below(&work->random, i)]]]);
    for (size_t lemma = 0, next = 0; lemma < work->nouns->lemma_count; lemma++) {
        uint8_t *labels = work->labels + starts[lemma];
        bool whole = next < work->whole_count && work->whole[next] == lemma;
        next += whole;
        for (size_t i = starts[lemma + 1] - starts[lemma] - 1; i > 0; i--)
            if (whole)
                labels[i] = labels[0];
            else
                swap(&labels[i], &labels[gv_random_below(&work->random, i + 1)]);
    }
}

static void list_members(const workspace *work, shuffle *one, uint32_t *members) {
    const gv_noun_vectors *nouns = work->nouns;
    size_t starts[GV_MAX_GENDERS] = {0};
    *one = (shuffle){0};
    for (size_t i = 0; i < nouns->vectors.rows; i++)
        one->sizes[work->labels[i]]++;
    for (size_t gender = 1; gender < nouns->gender_count; gender++) {
        starts[gender] = starts[gender - 1] + one->sizes[gender - 1];
        one->largest = one->sizes[gender] > one->sizes[one->largest] ? gender : one->largest;
    }
    for (size_t i = 0; i < nouns->vectors.rows; i++)
        members[starts[work->labels[i]]++] = nouns->forms[i];
}

static void sum_rows(const double *strip, const uint32_t *rows, size_t count, double *sum) {
    double lanes[STRIP] = {0};
    for (size_t i = 0; i < count; i++)
#pragma GCC unroll 16
        for (size_t lane = 0; lane < STRIP; lane++)
            lanes[lane] += strip[(size_t)rows[i] * STRIP + lane];
    memcpy(sum, lanes, sizeof lanes);
}

static void add_strip(const workspace *work, const double *total, shuffle *one,
                      const uint32_t *members) {
    double rest[STRIP], sum[STRIP], centres[STRIP] = {0};
    memcpy(rest, total, sizeof rest);
    for (size_t gender = 0; gender < work->nouns->gender_count; members += one->sizes[gender++]) {
        if (gender == one->largest)
            continue;
        sum_rows(work->strip, members, one->sizes[gender], sum);
        one->squares[gender] += gv_dense_dot(sum, sum, STRIP);
        gv_dense_add(centres, 1 / (double)one->sizes[gender], sum, STRIP);
        gv_dense_add(rest, -1, sum, STRIP);
    }
    one->squares[one->largest] += gv_dense_dot(rest, rest, STRIP);
    gv_dense_add(centres, 1 / (double)one->sizes[one->largest], rest, STRIP);
    one->joint += gv_dense_dot(centres, centres, STRIP);
}

static bool sum_batch(const workspace *work, size_t shuffles, const gv_cancel *cancel,
                      gv_error *error) {
    const gv_dense *vectors = &work->nouns->vectors;
    for (size_t first = 0; first < vectors->columns; first += STRIP) {
        if (!gv_proceed(cancel, error))
            return false;
        double total[STRIP] = {0};
        size_t width = gv_min_size(STRIP, vectors->columns - first);
        for (size_t row = 0; row < vectors->rows; row++)
            for (size_t i = 0; i < STRIP; i++)
                total[i] += work->strip[row * STRIP + i] =
                    i < width ? gv_dense_row(vectors, row)[first + i] : 0;
        for (size_t i = 0; i < shuffles; i++)
            add_strip(work, total, &work->batch[i], work->members + i * vectors->rows);
    }
    return true;
}

/* A gender that the shuffle has left with one noun has no pair, and no part in W. */
static double gap_of(const shuffle *one, size_t genders) {
    double within = 0, paired = 0, between = one->joint;
    for (size_t gender = 0; gender < genders; gender++) {
        double n = (double)one->sizes[gender];
        between -= one->squares[gender] / (n * n);
        within += n > 1 ? (one->squares[gender] - n) / (n * (n - 1)) : 0;
        paired += n > 1;
    }
    between /= (double)(genders * (genders - 1));
    return (within / paired - between) / (1 - between);
}

static bool count_reaching(workspace *work, size_t batch, size_t resamples, uint64_t *reaching,
                           const gv_cancel *cancel, gv_error *error) {
    const gv_noun_vectors *nouns = work->nouns;
    for (size_t i = 0; i < nouns->vectors.rows; i++)
        work->labels[i] = nouns->genders[nouns->forms[i]];
    for (uint32_t lemma = 0; lemma < nouns->lemma_count; lemma++)
        if (agrees(work, lemma))
            work->whole[work->whole_count++] = lemma;
    double bar = 0; /* the first of all is the nouns as they are */
    for (size_t done = 0; done <= resamples; done += batch) {
        size_t shuffles = gv_min_size(batch, resamples + 1 - done);
        for (size_t i = 0; i < shuffles; i++) {
            list_members(work, &work->batch[i], work->members + i * nouns->vectors.rows);
            shuffle_labels(work);
        }
        if (!sum_batch(work, shuffles, cancel, error))
            return false;
        if (done == 0)
            bar = gap_of(work->batch, nouns->gender_count) - ROUNDING;
        for (size_t i = done == 0; i < shuffles; i++)
            *reaching += !(gap_of(&work->batch[i], nouns->gender_count) < bar);
    }
    return true;
}

bool gv_gap_permutation_p(const gv_all_pairs *pairs, const gv_resampling *settings, double *p,
                          const gv_cancel *cancel, gv_error *error) {
    enum { MOST_SHUFFLES = 256 };
    *p = NAN;
    if (isnan(pairs->gap) || settings->resamples == 0)
        return true;
    size_t count = pairs->nouns->vectors.rows, resamples = (size_t)settings->resamples;
    size_t batch = gv_min_size(BATCH_ROWS / count + 1, gv_min_size(MOST_SHUFFLES, resamples + 1));
    workspace work = {pairs->nouns, .random = gv_random_stream((uint64_t)settings->seed, 1)};
    uint64_t reaching = 0;
    bool ok = (work.labels = gv_alloc(count, sizeof *work.labels, error)) &&
              (work.whole = gv_alloc(count, sizeof *work.whole, error)) &&
              (work.batch = gv_alloc(batch, sizeof *work.batch, error)) &&
              (work.members = gv_alloc(batch * count, sizeof *work.members, error)) &&
              (work.strip = gv_alloc_aligned(count, STRIP * sizeof *work.strip, error)) &&
              count_reaching(&work, batch, resamples, &reaching, cancel, error);
    *p = gv_resampled_p(reaching, settings);
    free(work.labels);
    free(work.whole);
    free(work.batch);
    free(work.members);
    free(work.strip);
    return ok;
}
