#include "bias/ridge.h"

#include "linalg/cholesky.h"
#include "linalg/product.h"

/* The weight of one unit vector, so it steadies a fit on few nouns and fades with many. */
#define PENALTY 1.0

typedef struct {
    bool wide;
    gv_dense features; /* a row for each noun, fold after fold; the last column is 1 */
    uint8_t *genders;  /* by row of `features` */
    gv_dense products; /* of all the nouns: their Gram matrix if wide, and otherwise Σ x xᵀ */
    gv_dense system;   /* one fold's equations */
    double *mixes;     /* room for two of its solutions */
    gv_dense weights;  /* one fold's classifier: a row for each gender */
} problem;

/* Each of these fits `weights`, which are zero, to every row but those from `first` up to `end`. */
static bool fit_tall(problem *self, size_t first, size_t end, const gv_cancel *cancel,
                     gv_error *error) {
    size_t width = self->features.columns;
    memcpy(self->system.values, self->products.values, width * width * sizeof(double));
    for (size_t i = 0; i + 1 < width; i++)
        gv_dense_row(&self->system, i)[i] += PENALTY;
    if (!gv_dense_add_scatter(&self->system, -1, &self->features, first, end - first, cancel,
                              error) ||
        !gv_cholesky(&self->system, cancel, error))
        return false;
    for (size_t row = 0; row < self->features.rows; row++)
        if (row < first || row >= end)
            gv_dense_add(gv_dense_row(&self->weights, self->genders[row]), 1,
                         gv_dense_row(&self->features, row), width);
    for (size_t gender = 0; gender < self->weights.rows; gender++) {
        if (!gv_proceed(cancel, error))
            return false;
        gv_cholesky_solve(&self->system, gv_dense_row(&self->weights, gender));
    }
    return true;
}

/* With A = G + λ I, the mix is A⁻¹ (y - b), for the intercept b that makes it add up to 0. */
static bool fit_wide(problem *self, size_t first, size_t end, const gv_cancel *cancel,
                     gv_error *error) {
    size_t held = end - first, count = self->features.rows - held, dim = self->features.columns - 1;
    double *ones = self->mixes, *mix = ones + count, total = 0;
    self->system.rows = self->system.columns = count;
    for (size_t i = 0; i < count; i++) {
        const double *from = gv_dense_row(&self->products, i < first ? i : i + held);
        double *to = gv_dense_row(&self->system, i);
        for (size_t j = 0; j <= i; j++)
            to[j] = from[j < first ? j : j + held];
        to[i] += PENALTY;
        ones[i] = 1;
    }
    if (!gv_cholesky(&self->system, cancel, error))
        return false;
    gv_cholesky_solve(&self->system, ones);
    for (size_t i = 0; i < count; i++)
        total += ones[i];
    for (size_t gender = 0; gender < self->weights.rows; gender++) {
        if (!gv_proceed(cancel, error))
            return false;
        double *weights = gv_dense_row(&self->weights, gender);
        for (size_t i = 0; i < count; i++)
            mix[i] = self->genders[i < first ? i : i + held] == gender;
        weights[dim] = gv_dense_dot(mix, ones, count) / total;
        gv_cholesky_solve(&self->system, mix);
        for (size_t i = 0; i < count; i++)
            gv_dense_add(weights, mix[i] - weights[dim] * ones[i],
                         gv_dense_row(&self->features, i < first ? i : i + held), dim);
    }
    return true;
}

static size_t predict(const gv_dense *weights, const double *features) {
    size_t best = 0;
    double best_score = gv_dense_dot(weights->values, features, weights->columns);
    for (size_t gender = 1; gender < weights->rows; gender++) {
        double score = gv_dense_dot(gv_dense_row(weights, gender), features, weights->columns);
        if (score > best_score) {
            best = gender;
            best_score = score;
        }
    }
    return best;
}

static bool set_up(problem *self, const gv_noun_vectors *nouns, const gv_folds *folds,
                   const gv_cancel *cancel, gv_error *error) {
    size_t count = nouns->vectors.rows, dim = nouns->vectors.columns;
    self->wide = count <= dim;
    size_t side = self->wide ? count : dim + 1;
    if (!(self->genders = gv_alloc(count, sizeof *self->genders, error)) ||
        !(self->mixes = gv_alloc(2 * side, sizeof *self->mixes, error)) ||
        !gv_dense_init(&self->features, count, dim + 1, error) ||
        !gv_dense_init(&self->system, side, side, error) ||
        !gv_dense_init(&self->weights, nouns->gender_count, dim + 1, error))
        return false;
    for (size_t row = 0; row < count; row++) {
        double *features = gv_dense_row(&self->features, row);
        memcpy(features, gv_dense_row(&nouns->vectors, folds->nouns[row]), dim * sizeof *features);
        features[dim] = 1;
        self->genders[row] = nouns->genders[folds->nouns[row]];
    }
    gv_view all = gv_view_of(&self->features);
    all = self->wide ? gv_view_columns(all, 0, dim) : gv_transposed(all);
    return gv_make_product(&self->products, all, all, GV_LOWER, cancel, error);
}

bool gv_ridge_validate(const gv_noun_vectors *nouns, const gv_folds *folds, bool *right,
                       const gv_cancel *cancel, gv_error *error) {
    problem self = {0};
    bool ok = set_up(&self, nouns, folds, cancel, error);
    for (size_t fold = 0; ok && fold < GV_FOLDS && folds->starts[fold] < self.features.rows;
         fold++) {
        size_t first = folds->starts[fold], end = folds->starts[fold + 1];
        memset(self.weights.values, 0, self.weights.rows * self.weights.columns * sizeof(double));
        ok = (self.wide ? fit_wide : fit_tall)(&self, first, end, cancel, error);
        for (size_t row = first; ok && row < end; row++) {
            right[folds->nouns[row]] =
                predict(&self.weights, gv_dense_row(&self.features, row)) == self.genders[row];
            ok = gv_proceed_at(cancel, row, error);
        }
    }
    free(self.genders);
    free(self.mixes);
    gv_dense_free(&self.features);
    gv_dense_free(&self.products);
    gv_dense_free(&self.system);
    gv_dense_free(&self.weights);
    return ok;
}
