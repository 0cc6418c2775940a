#include "bias/all_pairs_interval.h"

#include <math.h>

#include "base/random.h"
#include "statistics/intervals.h"

/* Resamples that share one pass over the vectors, which may be too many for the cache. */
enum { BATCH = 8 };

/* Halvings of the range of gaps, which leave a bound good to nine decimals. */
enum { BISECTIONS = 32 };

/* One resample's errors. */
typedef struct {
    double constant; /* in W - B, whatever the true gap */
    double growing;  /* in W - B, were the true centres as far apart as the measured ones */
    double within;   /* in 1 - W */
} replica;

/* Sums over one gender's nouns, of weight w and squared residual s. */
typedef struct {
    double w, ww, ws, wws;
} weight_sums;

typedef struct {
    const gv_all_pairs *pairs;
    gv_random random;
    gv_dense shifts; /* for each resample of a batch and gender, Σ w e */
    weight_sums weights[BATCH][GV_MAX_GENDERS]; /* likewise */
    double growing_variances[GV_MAX_GENDERS];   /* each gender's part, summed over the resamples */
} workspace;

static double *shift_of(const workspace *work, size_t resample, size_t gender) {
    return gv_dense_row(&work->shifts, resample * work->pairs->offsets.rows + gender);
}

/* Box and Muller's. */
static double draw_normal(gv_random *random) {
    double radius = sqrt(-2 * log(1 - gv_random_unit(random)));
    return radius * cos(2 * M_PI * gv_random_unit(random));
}

static bool weigh_batch(workspace *work, const gv_cancel *cancel, gv_error *error) {
    const gv_dense *residuals = &work->pairs->residuals;
    memset(work->shifts.values, 0, work->shifts.rows * work->shifts.columns * sizeof(double));
    memset(work->weights, 0, sizeof work->weights);
    for (size_t noun = 0; noun < residuals->rows; noun++) {
        if (!gv_proceed_at(cancel, noun, error))
            return false;
        size_t gender = work->pairs->nouns->genders[noun];
        for (size_t resample = 0; resample < BATCH; resample++) {
            double w = draw_normal(&work->random), square = work->pairs->squares[noun];
            weight_sums *sums = &work->weights[resample][gender];
            *sums = (weight_sums){sums->w + w, sums->ww + w * w, sums->ws + w * square,
                                  sums->wws + w * w * square};
            gv_dense_add(shift_of(work, resample, gender), w, gv_dense_row(residuals, noun),
                         residuals->columns);
        }
    }
    return gv_proceed(cancel, error);
}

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

static replica replica_of(workspace *work, size_t resample) {
    const gv_all_pairs *pairs = work->pairs;
    size_t dim = pairs->offsets.columns;
    double genders = (double)pairs->offsets.rows;
    replica found = {0};
    for (size_t gender = 0; gender < pairs->offsets.rows; gender++) {
        const weight_sums *sums = &work->weights[resample][gender];
        double n = (double)pairs->nouns->sizes[gender], scatter = pairs->scatters[gender];
        double *shift = shift_of(work, resample, gender), to_mean = 1 / sqrt(n * (n - 1));
        found.constant +=
            own_pairs_error(sums, gv_dense_dot(shift, shift, dim), scatter, n) / genders;
        gv_dense_scale(shift, to_mean, dim);
        for (size_t other = 0; other < gender; other++)
            found.constant -= 2 * gv_dense_dot(shift, shift_of(work, resample, other), dim) /
                              (genders * (genders - 1));
        double growing =
            2 * gv_dense_dot(shift, gv_dense_row(&pairs->offsets, gender), dim) / (genders - 1);
        found.growing += growing;
        work->growing_variances[gender] += growing * growing;
        found.within += (sums->ws - sums->w * scatter / n) * n / (n - 1) * to_mean / genders;
    }
    return found;
}

typedef struct {
    const gv_all_pairs *pairs;
    replica *replicas;
    size_t count;
    double widening; /* of the errors whose size is judged from one number a noun: t over z */
} resamples;

/* The share of the resamples whose gap passes the measured one, if `gap` is the true one. */
static double share_above(const resamples *all, double gap) {
    const gv_all_pairs *pairs = all->pairs;
    double distance = gap / (1 - gap) * pairs->within, measured = pairs->between - pairs->within;
    double growth = distance > 0 && pairs->separation > 0 ? sqrt(distance / pairs->separation) : 0;
    size_t above = 0;
    for (const replica *one = all->replicas; one < all->replicas + all->count; one++)
        above += distance + one->constant + all->widening * growth * one->growing >
                 measured * exp(all->widening * one->within / pairs->within);
    return (double)above / (double)all->count;
}

/* Moves `*bound` to where `share` of the resamples pass the measured gap, but not beyond `limit`.
 */
static bool find_bound(const resamples *all, double share, double limit, double *bound,
                       const gv_cancel *cancel, gv_error *error) {
    double low = fmin(*bound, limit), high = fmax(*bound, limit);
    for (int step = 0; step < BISECTIONS && low < high; step++) {
        if (!gv_proceed(cancel, error))
            return false;
        *bound = (low + high) / 2;
        if (share_above(all, *bound) < share)
            low = *bound;
        else
            high = *bound;
    }
    return true;
}

bool gv_all_pairs_interval(const gv_all_pairs *pairs, const gv_resampling *settings,
                           gv_estimate *gap, const gv_cancel *cancel, gv_error *error) {
    *gap = (gv_estimate){pairs->gap, NAN, NAN};
    if (isnan(pairs->gap) || settings->resamples == 0)
        return true;
    gap->low = gap->high = pairs->gap;
    if (pairs->within == 0)
        return true;
    size_t count = (size_t)settings->resamples, genders = pairs->offsets.rows;
    resamples all = {pairs, gv_alloc(count, sizeof(replica), error), .count = count};
    workspace work = {pairs, .random = gv_random_stream((uint64_t)settings->seed, 0)};
    bool ok =
        all.replicas && gv_dense_init(&work.shifts, BATCH * genders, pairs->offsets.columns, error);
    for (size_t done = 0; ok && done < count; done++) {
        ok = done % BATCH > 0 || weigh_batch(&work, cancel, error);
        all.replicas[done] = replica_of(&work, done % BATCH);
    }
    all.widening =
        gv_student_95(work.growing_variances, pairs->nouns->sizes, genders) / GV_NORMAL_95;
    ok = ok && find_bound(&all, GV_TAIL, -1, &gap->low, cancel, error) &&
         find_bound(&all, 1 - GV_TAIL, 1, &gap->high, cancel, error);
    free(all.replicas);
    gv_dense_free(&work.shifts);
    return ok;
}
