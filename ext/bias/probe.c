/*
 * The normal equations of all the nouns are summed once, and each fold takes its own nouns back out
 * of them. A constant feature that is not penalised gives the intercept.
 */
#include "bias/probe.h"

#include <math.h>

#include "linalg/cholesky.h"
#include "linalg/eigen.h"
#include "statistics/intervals.h"

/* The usual number: each fit sees nine tenths of the nouns. */
enum { FOLDS = 10 };

/* The weight of one unit vector, so it steadies a fit on few nouns and fades with many. */
#define PENALTY 1.0

typedef struct {
    gv_dense features;        /* a row for each noun, fold after fold; the last column is 1 */
    uint8_t *genders;         /* by row of `features` */
    size_t starts[FOLDS + 1]; /* each fold's first row */
    gv_dense scatter;         /* Σ x xᵀ over all the nouns */
    gv_dense system;          /* one fold's normal equations */
    gv_dense weights;         /* one fold's classifier: a row for each gender */
} problem;

static bool deal(problem *self, const gv_noun_vectors *nouns, const gv_dense *vectors,
                 gv_error *error) {
    uint8_t *folds = gv_alloc(nouns->lemma_count, sizeof *folds, error);
    if (!folds)
        return false;
    size_t row = 0, lemmas = 0, dealt[GV_MAX_GENDERS] = {0};
    for (size_t noun = 0; noun < vectors->rows; noun++)
        if (nouns->lemmas[noun] == lemmas)
            folds[lemmas++] = dealt[nouns->genders[noun]]++ % FOLDS;
    for (size_t fold = 0; fold < FOLDS; fold++) {
        for (size_t noun = 0; noun < vectors->rows; noun++) {
            if (folds[nouns->lemmas[noun]] != fold)
                continue;
            double *features = gv_dense_row(&self->features, row);
            memcpy(features, gv_dense_row(vectors, noun), vectors->columns * sizeof *features);
            features[vectors->columns] = 1;
            self->genders[row++] = nouns->genders[noun];
        }
        self->starts[fold + 1] = row;
    }
    free(folds);
    return true;
}

/* Fits `weights` to every row but those from `first` up to `end`. */
static bool fit(problem *self, size_t first, size_t end, const gv_cancel *cancel, gv_error *error) {
    size_t width = self->features.columns;
    memcpy(self->system.values, self->scatter.values, width * width * sizeof(double));
    for (size_t i = 0; i + 1 < width; i++)
        gv_dense_row(&self->system, i)[i] += PENALTY;
    if (!gv_dense_add_scatter(&self->system, -1, &self->features, first, end - first, cancel,
                              error) ||
        !gv_cholesky(&self->system, cancel, error))
        return false;
    memset(self->weights.values, 0, self->weights.rows * width * sizeof(double));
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

static size_t predict(const gv_dense *weights, const double *features) {
    size_t best = 0;
    double best_score = -INFINITY;
    for (size_t gender = 0; gender < weights->rows; gender++) {
        double score = gv_dense_dot(gv_dense_row(weights, gender), features, weights->columns);
        if (score > best_score) {
            best = gender;
            best_score = score;
        }
    }
    return best;
}

/*
 * Each noun helps to classify those that help to classify it, so their outcomes go together, and
 * count for fewer trials. On pure noise that adds 2 / π to the variance with even genders, and up
 * to 1 with uneven ones. In simulations the excess fades with the share of chance's errors that the
 * classifier still makes.
 */
#define EXCESS_VARIANCE 0.75

static gv_estimate estimate_accuracy(const gv_noun_vectors *nouns, size_t right) {
    double count = (double)nouns->vectors.rows, share = (double)right / count;
    double errors_left = fmin(1, (1 - share) / (1 - gv_probe_chance(nouns)));
    return gv_wilson_interval(share, count / (1 + EXCESS_VARIANCE * errors_left));
}

static bool cross_validate(const gv_noun_vectors *nouns, const gv_dense *vectors,
                           gv_estimate *accuracy, const gv_cancel *cancel, gv_error *error) {
    size_t count = vectors->rows, width = vectors->columns + 1, right = 0;
    problem self = {.genders = gv_alloc(count, sizeof(uint8_t), error)};
    bool ok = self.genders && gv_dense_init(&self.features, count, width, error) &&
              gv_dense_init(&self.scatter, width, width, error) &&
              gv_dense_init(&self.system, width, width, error) &&
              gv_dense_init(&self.weights, nouns->gender_count, width, error);
    ok = ok && deal(&self, nouns, vectors, error);
    ok = ok && gv_dense_add_scatter(&self.scatter, 1, &self.features, 0, count, cancel, error);
    for (size_t fold = 0; ok && self.starts[1] < count && fold < FOLDS && self.starts[fold] < count;
         fold++) {
        ok = fit(&self, self.starts[fold], self.starts[fold + 1], cancel, error);
        for (size_t row = self.starts[fold]; ok && row < self.starts[fold + 1]; row++)
            right += predict(&self.weights, gv_dense_row(&self.features, row)) == self.genders[row];
    }
    if (self.starts[1] < count)
        *accuracy = estimate_accuracy(nouns, right);
    free(self.genders);
    gv_dense_free(&self.features);
    gv_dense_free(&self.scatter);
    gv_dense_free(&self.system);
    gv_dense_free(&self.weights);
    return ok;
}

bool gv_probe(const gv_noun_vectors *nouns, gv_estimate *accuracy, const gv_cancel *cancel,
              gv_error *error) {
    const gv_dense *vectors = &nouns->vectors;
    *accuracy = (gv_estimate){NAN, NAN, NAN};
    if (nouns->gender_count < 2)
        return true;
    if (2 * vectors->rows > vectors->columns)
        return cross_validate(nouns, vectors, accuracy, cancel, error);
    /* Ridge regression sees only dot products, so a few nouns need only the space they span. */
    gv_principal_axes span = {0};
    gv_dense coordinates = {0};
    bool ok = gv_principal_axes_find(&span, vectors, cancel, error) &&
              gv_dense_row_products(&coordinates, vectors, &span.axes, cancel, error) &&
              cross_validate(nouns, &coordinates, accuracy, cancel, error);
    gv_principal_axes_free(&span);
    gv_dense_free(&coordinates);
    return ok;
}

double gv_probe_chance(const gv_noun_vectors *nouns) {
    size_t most = 0;
    for (size_t gender = 0; gender < nouns->gender_count; gender++)
        most = gv_max_size(most, nouns->sizes[gender]);
    return most ? (double)most / (double)nouns->vectors.rows : NAN;
}
