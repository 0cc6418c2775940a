#include "bias/gap_replicas.h"

#include <math.h>

#include "base/random.h"
#include "linalg/product.h"
#include "statistics/intervals.h"

enum {
    DRAWN_TOGETHER = 8,          /* resamples whose weights for a lemma are drawn in a row */
    BATCH = 12 * DRAWN_TOGETHER, /* and that share one pass over the vectors */
};

typedef struct {
    const gv_all_pairs *pairs;
    gv_random random;
    gv_dense residuals; /* gender after gender */
    uint32_t *nouns;    /* by row of those */
    double *own;        /* by lemma: what the pairs of its forms add to W - B */
    gv_dense by_lemma;  /* the batch's weights: a row for each lemma */
    gv_dense by_noun;   /* and for each row of `residuals` */
    gv_dense shifts;    /* by resample: one gender's Σ w e */
    gv_dense earlier;   /* and the errors of the earlier genders' centres, added up */
    double growing_variances[GV_MAX_GENDERS]; /* each gender's part, summed over the resamples */
} workspace;

/* Box and Muller's. */
static double draw_normal(gv_random *random) {
    double radius = sqrt(-2 * log(1 - gv_random_unit(random)));
    return radius * cos(2 * M_PI * gv_random_unit(random));
}

static bool draw_weights(workspace *work, size_t count, const gv_cancel *cancel, gv_error *error) {
    for (size_t first = 0; first < count; first += DRAWN_TOGETHER)
        for (size_t lemma = 0; lemma < work->by_lemma.rows; lemma++) {
            if (!gv_proceed_at(cancel, lemma, error))
                return false;
            for (size_t i = first; i < first + DRAWN_TOGETHER; i++)
                gv_dense_row(&work->by_lemma, lemma)[i] = draw_normal(&work->random);
        }
    for (size_t row = 0; row < work->by_noun.rows; row++)
        memcpy(gv_dense_row(&work->by_noun, row),
               gv_dense_row(&work->by_lemma, work->pairs->nouns->lemmas[work->nouns[row]]),
               BATCH * sizeof(double));
    return true;
}

/* Turns a sum of n residuals into an error of their centre. */
static double to_mean(double n) {
    return 1 / sqrt(n * (n - 1));
}

/* `sums` has a row for each gender and one more, and is overwritten. */
static double own_pairs_of(const gv_all_pairs *pairs, size_t lemma, gv_dense *sums) {
    const gv_noun_vectors *nouns = pairs->nouns;
    size_t dim = sums->columns, first = nouns->form_starts[lemma],
           end = nouns->form_starts[lemma + 1];
    if (end - first == 1)
        return 0;
    double genders = (double)nouns->gender_count, squares = 0;
    double *all = gv_dense_row(sums, nouns->gender_count);
    memset(sums->values, 0, sums->rows * dim * sizeof(double));
    for (const uint32_t *noun = nouns->forms + first; noun < nouns->forms + end; noun++) {
        double scale = to_mean((double)nouns->sizes[nouns->genders[*noun]]);
        gv_dense_add(gv_dense_row(sums, nouns->genders[*noun]), scale,
                     gv_dense_row(&pairs->residuals, *noun), dim);
        gv_dense_add(all, scale, gv_dense_row(&pairs->residuals, *noun), dim);
        squares += scale * scale * pairs->squares[*noun];
    }
    double apart = gv_dense_dot(sums->values, sums->values, nouns->gender_count * dim);
    return (apart - squares) / genders -
           (gv_dense_dot(all, all, dim) - apart) / (genders * (genders - 1));
}

static bool prepare(workspace *work, const gv_cancel *cancel, gv_error *error) {
    const gv_noun_vectors *nouns = work->pairs->nouns;
    size_t count = nouns->vectors.rows, dim = nouns->vectors.columns, starts[GV_MAX_GENDERS] = {0};
    gv_dense sums = {0};
    bool ok = (work->nouns = gv_alloc(count, sizeof *work->nouns, error)) &&
              (work->own = gv_alloc(nouns->lemma_count, sizeof *work->own, error)) &&
              gv_dense_init(&work->residuals, count, dim, error) &&
              gv_dense_init(&work->by_lemma, nouns->lemma_count, BATCH, error) &&
              gv_dense_init(&work->by_noun, count, BATCH, error) &&
              gv_dense_init(&work->shifts, BATCH, dim, error) &&
              gv_dense_init(&work->earlier, BATCH, dim, error) &&
              gv_dense_init(&sums, nouns->gender_count + 1, dim, error);
    for (size_t gender = 1; gender < nouns->gender_count; gender++)
        starts[gender] = starts[gender - 1] + nouns->sizes[gender - 1];
    for (uint32_t noun = 0; ok && noun < count; noun++) {
        size_t row = starts[nouns->genders[noun]]++;
        work->nouns[row] = noun;
        memcpy(gv_dense_row(&work->residuals, row), gv_dense_row(&work->pairs->residuals, noun),
               dim * sizeof(double));
        if (noun < nouns->lemma_count)
            work->own[noun] = own_pairs_of(work->pairs, noun, &sums);
        ok = gv_proceed_at(cancel, noun, error);
    }
    gv_dense_free(&sums);
    return ok;
}

/* Sums over one gender's nouns, of weight w and squared residual s. */
typedef struct {
    double w, ww, ws, wws;
} weight_sums;

/*
 * The error in a gender's mean cosine, from the weighted products of its residuals in pairs.
 * Centring made each product lower by S / n (n - 1), which is given back, and took two degrees of
 * freedom. Under four nouns that would leave none, so the products stay as they are, and too large.
 */
static double own_pairs_error(const weight_sums *sums, double squared_shift, double scatter,
                              double n) {
    double products = squared_shift - sums->wws;
    if (n < 4)
        return products / ((n - 1) * (n - 1));
    products += scatter / (n * (n - 1)) * (sums->w * sums->w - sums->ww);
    return products / (n * sqrt((n - 1) * (n - 3)));
}

/* Adds one gender's errors to `count` replicas. Its residuals start at the row `first`. */
static bool add_gender(workspace *work, size_t gender, size_t first, gv_gap_replica *replicas,
                       size_t count, const gv_cancel *cancel, gv_error *error) {
    const gv_all_pairs *pairs = work->pairs;
    size_t dim = pairs->offsets.columns, size = pairs->nouns->sizes[gender];
    gv_view weights =
        gv_view_columns(gv_view_rows(gv_view_of(&work->by_noun), first, size), 0, count);
    memset(work->shifts.values, 0, count * dim * sizeof(double));
    if (!gv_add_product(gv_view_of(&work->shifts), 1, gv_transposed(weights),
                        gv_transposed(gv_view_rows(gv_view_of(&work->residuals), first, size)),
                        GV_WHOLE, cancel, error))
        return false;
    weight_sums sums[BATCH] = {0};
    for (size_t row = first; row < first + size; row++)
        for (size_t i = 0; i < count; i++) {
            double w = gv_dense_row(&work->by_noun, row)[i], s = pairs->squares[work->nouns[row]];
            sums[i] = (weight_sums){sums[i].w + w, sums[i].ww + w * w, sums[i].ws + w * s,
                                    sums[i].wws + w * w * s};
        }
    double genders = (double)pairs->offsets.rows, n = (double)size,
           scatter = pairs->scatters[gender];
    for (size_t i = 0; i < count; i++) {
        double *shift = gv_dense_row(&work->shifts, i), *earlier = gv_dense_row(&work->earlier, i);
        replicas[i].constant +=
            own_pairs_error(&sums[i], gv_dense_dot(shift, shift, dim), scatter, n) / genders;
        gv_dense_scale(shift, to_mean(n), dim);
        replicas[i].constant -= 2 * gv_dense_dot(shift, earlier, dim) / (genders * (genders - 1));
        gv_dense_add(earlier, 1, shift, dim);
        double growing =
            2 * gv_dense_dot(shift, gv_dense_row(&pairs->offsets, gender), dim) / (genders - 1);
        replicas[i].growing += growing;
        work->growing_variances[gender] += growing * growing;
        replicas[i].within +=
            (sums[i].ws - sums[i].w * scatter / n) * n / (n - 1) * to_mean(n) / genders;
    }
    return true;
}

static bool draw_batch(workspace *work, gv_gap_replica *replicas, size_t count,
                       const gv_cancel *cancel, gv_error *error) {
    const gv_noun_vectors *nouns = work->pairs->nouns;
    bool ok = draw_weights(work, count, cancel, error);
    memset(work->earlier.values, 0, count * work->earlier.columns * sizeof(double));
    for (size_t gender = 0, first = 0; ok && gender < nouns->gender_count;
         first += nouns->sizes[gender++])
        ok = add_gender(work, gender, first, replicas, count, cancel, error);
    /* Forms of one lemma are alike in every sample, so their pairs are a bias, and no noise. */
    for (size_t lemma = 0; ok && lemma < nouns->lemma_count; lemma++)
        for (size_t i = 0; work->own[lemma] != 0 && i < count; i++) {
            double w = gv_dense_row(&work->by_lemma, lemma)[i];
            replicas[i].constant += (1 - w * w) * work->own[lemma];
        }
    return ok;
}

static double widening_of(const workspace *work) {
    const gv_noun_vectors *nouns = work->pairs->nouns;
    size_t lemmas[GV_MAX_GENDERS];
    for (size_t gender = 0; gender < nouns->gender_count; gender++)
        lemmas[gender] =
            gv_max_size(2, nouns->sizes[gender] * nouns->lemma_count / nouns->vectors.rows);
    return gv_student_95(work->growing_variances, lemmas, nouns->gender_count) / GV_NORMAL_95;
}

bool gv_gap_replicas_draw(gv_gap_replicas *replicas, const gv_all_pairs *pairs,
                          const gv_resampling *settings, const gv_cancel *cancel, gv_error *error) {
    size_t count = (size_t)settings->resamples;
    *replicas = (gv_gap_replicas){gv_alloc(count, sizeof(gv_gap_replica), error), count, 1};
    workspace work = {pairs, .random = gv_random_stream((uint64_t)settings->seed, 0)};
    bool ok = replicas->items && prepare(&work, cancel, error);
    for (size_t done = 0; ok && done < count; done += BATCH)
        ok = draw_batch(&work, replicas->items + done, gv_min_size(BATCH, count - done), cancel,
                        error);
    if (ok)
        replicas->widening = widening_of(&work);
    free(work.nouns);
    free(work.own);
    gv_dense_free(&work.residuals);
    gv_dense_free(&work.by_lemma);
    gv_dense_free(&work.by_noun);
    gv_dense_free(&work.shifts);
    gv_dense_free(&work.earlier);
    return ok;
}
