/* Whiten the nouns, project out the span of the genders' means there, and undo the whitening. */
#include "bias/erase.h"

#include <math.h>

#include "linalg/eigen.h"
#include "linalg/vector.h"

/* A whitened mean closer than this many standard deviations to the others' span adds nothing. */
#define LEAST_DISTANCE 1e-5

/*
 * Ledoit and Wolf (2004): the covariance's sampling error, over its whole distance from the sphere.
 * Both are squared, and scaled here by the square of the number of nouns.
 */
static double estimate_shrinkage(const gv_dense *centred, const gv_principal_axes *spread) {
    double total = 0, fourth_powers = 0;
    for (size_t row = 0; row < centred->rows; row++) {
        const double *x = gv_dense_row(centred, row);
        double square = gv_dense_dot(x, x, centred->columns);
        total += square;
        fourth_powers += square * square;
    }
    double size = gv_dense_dot(spread->scatter, spread->scatter, spread->axes.rows);
    double sampling_error = fmax(0, fourth_powers - size / (double)centred->rows);
    double distance = size - total * total / (double)centred->columns;
    return sampling_error < distance ? sampling_error / distance : 1;
}

/* The genders' means lie along the axes that were found, so the others need no shrinking. */
static void shrink(gv_principal_axes *spread, double shrinkage) {
    double mean = 0;
    for (size_t axis = 0; axis < spread->axes.rows; axis++)
        mean += spread->scatter[axis] / (double)spread->axes.columns;
    for (size_t axis = 0; axis < spread->axes.rows; axis++)
        spread->scatter[axis] += shrinkage * (mean - spread->scatter[axis]);
}

static double deviation(const gv_noun_vectors *nouns, const gv_principal_axes *spread,
                        size_t axis) {
    return sqrt(spread->scatter[axis] / (double)nouns->vectors.rows);
}

/* Each gender's mean, in standard deviations along each axis. */
static bool whitened_means(gv_dense *whitened, const gv_noun_vectors *nouns,
                           const gv_principal_axes *spread, const gv_cancel *cancel,
                           gv_error *error) {
    gv_dense means = {0};
    bool ok = gv_dense_init(&means, nouns->gender_count, nouns->vectors.columns, error);
    if (ok)
        gv_noun_vectors_means(nouns, &means);
    ok = ok && gv_dense_row_products(whitened, &means, &spread->axes, cancel, error);
    for (size_t gender = 0; ok && gender < whitened->rows; gender++)
        for (size_t axis = 0; axis < whitened->columns; axis++)
            gv_dense_row(whitened, gender)[axis] /= deviation(nouns, spread, axis);
    gv_dense_free(&means);
    return ok;
}

/* Replaces the rows by an orthonormal basis of their span (modified Gram-Schmidt). */
static void orthonormalize(gv_dense *matrix) {
    size_t kept = 0, width = matrix->columns;
    for (size_t i = 0; i < matrix->rows; i++) {
        double *row = gv_dense_row(matrix, i);
        for (size_t j = 0; j < kept; j++) {
            const double *earlier = gv_dense_row(matrix, j);
            gv_dense_add(row, -gv_dense_dot(row, earlier, width), earlier, width);
        }
        double norm = sqrt(gv_dense_dot(row, row, width));
        if (norm < LEAST_DISTANCE)
            continue;
        gv_dense_scale(row, 1 / norm, width);
        memmove(gv_dense_row(matrix, kept++), row, width * sizeof *row);
    }
    matrix->rows = kept;
}

bool gv_eraser_fit(gv_eraser *eraser, gv_noun_vectors *nouns, double shrinkage,
                   const gv_cancel *cancel, gv_error *error) {
    size_t dim = nouns->vectors.columns;
    *eraser = (gv_eraser){.mean = gv_alloc(dim, sizeof(double), error)};
    if (!eraser->mean)
        return false;
    gv_dense_centre(&nouns->vectors, eraser->mean);
    gv_principal_axes spread = {0};
    gv_dense basis = {0};
    bool ok = gv_principal_axes_find(&spread, &nouns->vectors, cancel, error);
    if (ok) {
        eraser->shrinkage =
            shrinkage < 0 ? estimate_shrinkage(&nouns->vectors, &spread) : shrinkage;
        shrink(&spread, eraser->shrinkage);
    }
    ok = ok && whitened_means(&basis, nouns, &spread, cancel, error);
    if (ok)
        orthonormalize(&basis);
    ok = ok && gv_dense_init(&eraser->detectors, basis.rows, dim, error) &&
         gv_dense_init(&eraser->offsets, basis.rows, dim, error);
    for (size_t row = 0; ok && row < basis.rows; row++) {
        for (size_t axis = 0; axis < basis.columns; axis++) {
            double share = gv_dense_row(&basis, row)[axis], scale = deviation(nouns, &spread, axis);
            const double *along = gv_dense_row(&spread.axes, axis);
            gv_dense_add(gv_dense_row(&eraser->detectors, row), share / scale, along, dim);
            gv_dense_add(gv_dense_row(&eraser->offsets, row), share * scale, along, dim);
        }
        ok = gv_proceed(cancel, error);
    }
    gv_principal_axes_free(&spread);
    gv_dense_free(&basis);
    return ok;
}

/* Gives the cosine of the new row with the old. */
static double erase_row(const gv_eraser *eraser, float *row, double *centred) {
    size_t dim = eraser->detectors.columns;
    for (size_t i = 0; i < dim; i++)
        centred[i] = row[i] - eraser->mean[i];
    /* Each detector is blind to the others' offsets, so they can be applied one by one. */
    for (size_t i = 0; i < eraser->detectors.rows; i++)
        gv_dense_add(centred, -gv_dense_dot(centred, gv_dense_row(&eraser->detectors, i), dim),
                     gv_dense_row(&eraser->offsets, i), dim);
    double old_norm = gv_norm(row, dim), product = 0;
    for (size_t i = 0; i < dim; i++) {
        double old = row[i];
        row[i] = (float)(centred[i] + eraser->mean[i]);
        product += old * row[i];
    }
    return product == 0 ? 0 : product / (old_norm * gv_norm(row, dim));
}

bool gv_eraser_apply(const gv_eraser *eraser, gv_matrix *vectors, double *moved,
                     const gv_cancel *cancel, gv_error *error) {
    double *scratch = gv_alloc(vectors->dim, sizeof *scratch, error), cosines = 0;
    size_t count = 0;
    bool ok = scratch != NULL;
    for (size_t row = 0; ok && row < vectors->rows; row++) {
        if (gv_norm(gv_matrix_row(vectors, row), vectors->dim) > 0) {
            cosines += erase_row(eraser, gv_matrix_row(vectors, row), scratch);
            count++;
        }
        ok = gv_proceed_at(cancel, row, error);
    }
    *moved = count ? cosines / (double)count : NAN;
    free(scratch);
    return ok;
}

void gv_eraser_free(gv_eraser *eraser) {
    free(eraser->mean);
    eraser->mean = NULL;
    gv_dense_free(&eraser->detectors);
    gv_dense_free(&eraser->offsets);
}
