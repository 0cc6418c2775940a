#include "bias/ridge.h"

#include <math.h>

#include "linalg/cholesky.h"
#include "linalg/product.h"

/* The weight of one unit vector, so it steadies a fit on few nouns and fades with many. */
#define PENALTY 1.0

typedef struct {
    gv_dense features; /* a row for each noun, fold after fold; the last column is 1 */
    uint8_t *genders;  /* by row of `features` */
    gv_dense scores;   /* by gender, and row of `features`: what the other folds' fit gives */
    gv_dense products; /* of all the nouns: Σ x xᵀ, or the factor of their Gram matrix plus λ */
    gv_dense mixes;    /* if wide: H y for each gender, and then what the intercept takes from H */
} problem;

/* Each of these fills the `scores` of the rows from `first` up to `end`. */
static bool score_tall(problem *self, size_t first, size_t end, const gv_cancel *cancel,
                       gv_error *error) {
    size_t width = self->features.columns;
    gv_dense system = {0}, weights = {0};
    bool ok = gv_dense_init(&system, width, width, error) &&
              gv_dense_init(&weights, self->scores.rows, width, error);
    if (ok)
        memcpy(system.values, self->products.values, width * width * sizeof(double));
    ok = ok &&
         gv_dense_add_scatter(&system, -1, &self->features, first, end - first, cancel, error) &&
         gv_cholesky(&system, cancel, error);
    for (size_t row = 0; ok && row < self->features.rows; row++)
        if (row < first || row >= end)
            gv_dense_add(gv_dense_row(&weights, self->genders[row]), 1,
                         gv_dense_row(&self->features, row), width);
    for (size_t gender = 0; ok && gender < weights.rows; gender++) {
        gv_cholesky_solve(&system, gv_dense_row(&weights, gender));
        for (size_t row = first; row < end; row++)
            gv_dense_row(&self->scores, gender)[row] = gv_dense_dot(
                gv_dense_row(&weights, gender), gv_dense_row(&self->features, row), width);
        ok = gv_proceed(cancel, error);
    }
    gv_dense_free(&system);
    gv_dense_free(&weights);
    return ok;
}

static bool score_wide(problem *self, size_t first, size_t end, const gv_cancel *cancel,
                       gv_error *error) {
    size_t count = self->features.rows, held = end - first;
    gv_dense roots = {0}, block = {0}; /* the fold's columns of L⁻¹, and H_ff */
    bool ok = gv_dense_init(&roots, held, count, error);
    for (size_t i = 0; ok && i < held; i++)
        gv_dense_row(&roots, i)[first + i] = 1;
    gv_view filled = gv_view_columns(gv_view_of(&roots), ok ? first : 0, count - first);
    gv_view intercept = gv_transposed(
        gv_view_columns(gv_view_rows(gv_view_of(&self->mixes), self->scores.rows, 1), first, held));
    ok = ok && gv_cholesky_forward(&self->products, &roots, first, cancel, error) &&
         gv_make_product(&block, filled, filled, GV_LOWER, cancel, error) &&
         gv_add_product(gv_view_of(&block), -1, intercept, intercept, GV_LOWER, cancel, error) &&
         gv_cholesky(&block, cancel, error);
    for (size_t gender = 0; ok && gender < self->scores.rows; gender++) {
        double *errors = gv_dense_row(&self->mixes, gender);
        gv_cholesky_solve(&block, errors + first);
        for (size_t row = first; row < end; row++)
            gv_dense_row(&self->scores, gender)[row] = (self->genders[row] == gender) - errors[row];
        ok = gv_proceed(cancel, error);
    }
    gv_dense_free(&roots);
    gv_dense_free(&block);
    return ok;
}

/* With A = G + λ I, H is A⁻¹ - u uᵀ, where u is A⁻¹ 1 over the square root of its sum. */
static bool find_mixes(problem *self, const gv_cancel *cancel, gv_error *error) {
    size_t count = self->features.rows, genders = self->scores.rows;
    if (!gv_cholesky(&self->products, cancel, error) ||
        !gv_dense_init(&self->mixes, genders + 1, count, error))
        return false;
    double *u = gv_dense_row(&self->mixes, genders), total = 0;
    for (size_t row = 0; row < count; row++)
        u[row] = gv_dense_row(&self->mixes, self->genders[row])[row] = 1;
    gv_cholesky_solve(&self->products, u);
    for (size_t row = 0; row < count; row++)
        total += u[row];
    gv_dense_scale(u, 1 / sqrt(total), count);
    for (size_t gender = 0; gender < genders; gender++) {
        if (!gv_proceed(cancel, error))
            return false;
        double *mix = gv_dense_row(&self->mixes, gender), along = gv_dense_dot(mix, u, count);
        gv_cholesky_solve(&self->products, mix);
        gv_dense_add(mix, -along, u, count);
    }
    return true;
}

static bool set_up(problem *self, const gv_noun_vectors *nouns, const gv_folds *folds, bool wide,
                   const gv_cancel *cancel, gv_error *error) {
    size_t count = nouns->vectors.rows, dim = nouns->vectors.columns;
    if (!(self->genders = gv_alloc(count, sizeof *self->genders, error)) ||
        !gv_dense_init(&self->features, count, dim + 1, error) ||
        !gv_dense_init(&self->scores, nouns->gender_count, count, error))
        return false;
    for (size_t row = 0; row < count; row++) {
        double *features = gv_dense_row(&self->features, row);
        memcpy(features, gv_dense_row(&nouns->vectors, folds->nouns[row]), dim * sizeof *features);
        features[dim] = 1;
        self->genders[row] = nouns->genders[folds->nouns[row]];
    }
    gv_view all = gv_view_of(&self->features);
    all = wide ? gv_view_columns(all, 0, dim) : gv_transposed(all);
    if (!gv_make_product(&self->products, all, all, GV_LOWER, cancel, error))
        return false;
    for (size_t i = 0; i < (wide ? count : dim); i++)
        gv_dense_row(&self->products, i)[i] += PENALTY;
    return !wide || find_mixes(self, cancel, error);
}

static size_t predict(const gv_dense *scores, size_t row) {
    size_t best = 0;
    for (size_t gender = 1; gender < scores->rows; gender++)
        if (gv_dense_row(scores, gender)[row] > gv_dense_row(scores, best)[row])
            best = gender;
    return best;
}

bool gv_ridge_validate(const gv_noun_vectors *nouns, const gv_folds *folds, bool *right,
                       const gv_cancel *cancel, gv_error *error) {
    problem self = {0};
    size_t count = nouns->vectors.rows;
    bool wide = count <= nouns->vectors.columns,
         ok = set_up(&self, nouns, folds, wide, cancel, error);
    for (const size_t *start = folds->starts; ok && *start < count; start++)
        ok = (wide ? score_wide : score_tall)(&self, start[0], start[1], cancel, error);
    for (size_t row = 0; ok && row < count; row++)
        right[folds->nouns[row]] = predict(&self.scores, row) == self.genders[row];
    free(self.genders);
    gv_dense_free(&self.features);
    gv_dense_free(&self.scores);
    gv_dense_free(&self.products);
    gv_dense_free(&self.mixes);
    return ok;
}
