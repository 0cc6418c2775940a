#include "bias/erase.h"

#include <math.h>

#include "linalg/cholesky.h"
#include "linalg/eigen.h"
#include "linalg/product.h"
#include "linalg/vector.h"

/* A mean closer than this many standard deviations to the others' span adds nothing. */
#define LEAST_DISTANCE 1e-5

/* Less shrinkage may leave a covariance too near singular for Cholesky's method. */
#define LEAST_SHRINKAGE 1e-7

static double trace_of(const gv_dense *matrix) {
    double trace = 0;
    for (size_t i = 0; i < matrix->rows; i++)
        trace += gv_dense_row(matrix, i)[i];
    return trace;
}

/*
 * Ledoit and Wolf (2004): the covariance's sampling error, over its whole distance from the sphere.
 * Both are squared, and scaled here by the square of the number of nouns.
 */
static double estimate_shrinkage(const gv_dense *centred, const gv_dense *products) {
    double total = trace_of(products), fourth_powers = 0, size = 0;
    for (size_t row = 0; row < centred->rows; row++) {
        const double *x = gv_dense_row(centred, row);
        double square = gv_dense_dot(x, x, centred->columns);
        fourth_powers += square * square;
    }
    for (size_t i = 0; i < products->rows; i++) {
        const double *row = gv_dense_row(products, i);
        size += 2 * gv_dense_dot(row, row, i) + row[i] * row[i];
    }
    double sampling_error = fmax(0, fourth_powers - size / (double)centred->rows);
    double distance = size - total * total / (double)centred->columns;
    return sampling_error < distance ? sampling_error / distance : 1;
}

/* Turns the products of `count` nouns into their covariance, shrunk towards a sphere. */
static void shrink(gv_dense *products, double shrinkage, size_t count, size_t dim) {
    double variance = trace_of(products) / (double)count / (double)dim;
    for (size_t i = 0; i < products->rows; i++) {
        gv_dense_scale(gv_dense_row(products, i), (1 - shrinkage) / (double)count, i + 1);
        gv_dense_row(products, i)[i] += shrinkage * variance;
    }
}

/* Each of these multiplies every one of `rows` by the inverse of `matrix`, which it overwrites. */
static bool solve_regular(gv_dense *matrix, gv_dense *rows, const gv_cancel *cancel,
                          gv_error *error) {
    bool ok = gv_cholesky(matrix, cancel, error);
    for (size_t row = 0; ok && row < rows->rows; row++) {
        gv_cholesky_solve(matrix, gv_dense_row(rows, row));
        ok = gv_proceed(cancel, error);
    }
    return ok;
}

/* The pseudo-inverse, which leaves out the axes that no noun varies along. */
static bool solve_singular(gv_dense *matrix, gv_dense *rows, const gv_cancel *cancel,
                           gv_error *error) {
    double *variances = gv_alloc(matrix->rows, sizeof *variances, error);
    gv_dense along = {0};
    bool ok = variances && gv_leading_eigen(matrix, variances, cancel, error) &&
              gv_dense_row_products(&along, rows, matrix, cancel, error);
    for (size_t i = 0; ok && i < along.rows * along.columns; i++)
        along.values[i] /= variances[i % along.columns];
    memset(rows->values, 0, rows->rows * rows->columns * sizeof(double));
    ok = ok && gv_add_product(gv_view_of(rows), 1, gv_view_of(&along),
                              gv_transposed(gv_view_of(matrix)), GV_WHOLE, cancel, error);
    free(variances);
    gv_dense_free(&along);
    return ok;
}

/*
 * Fills `detectors` with C⁻¹ times each gender's mean. A mean is Xᵀu for a mix u of the nouns, and
 * (XᵀX + s)⁻¹ Xᵀ = Xᵀ (X Xᵀ + s)⁻¹, so with fewer nouns than dimensions their Gram matrix serves.
 */
static bool find_detectors(gv_eraser *eraser, const gv_noun_vectors *nouns, double shrinkage,
                           const gv_cancel *cancel, gv_error *error) {
    size_t count = nouns->vectors.rows, dim = nouns->vectors.columns;
    bool wide = count < dim;
    gv_view columns = gv_transposed(gv_view_of(&nouns->vectors));
    gv_view factor = wide ? gv_view_of(&nouns->vectors) : columns;
    gv_dense products = {0}, mixes = {0}, *solved = wide ? &mixes : &eraser->detectors;
    bool ok = gv_make_product(&products, factor, factor, GV_LOWER, cancel, error) &&
              gv_dense_init(solved, nouns->gender_count, products.rows, error);
    if (ok) {
        eraser->shrinkage =
            shrinkage < 0 ? estimate_shrinkage(&nouns->vectors, &products) : shrinkage;
        shrink(&products, eraser->shrinkage, count, dim);
        if (!wide)
            gv_noun_vectors_means(nouns, solved);
        for (size_t noun = 0; wide && noun < count; noun++)
            gv_dense_row(solved, nouns->genders[noun])[noun] =
                1 / (double)nouns->sizes[nouns->genders[noun]];
        bool regular = eraser->shrinkage >= LEAST_SHRINKAGE && trace_of(&products) > 0;
        ok = (regular ? solve_regular : solve_singular)(&products, solved, cancel, error) &&
             (!wide || gv_make_product(&eraser->detectors, gv_view_of(&mixes), columns, GV_WHOLE,
                                       cancel, error));
    }
    gv_dense_free(&products);
    gv_dense_free(&mixes);
    return ok;
}

/* Gram and Schmidt's method, until each detector reads 1 of its own offset and 0 of the others. */
static void separate(gv_dense *detectors, gv_dense *offsets) {
    size_t kept = 0, dim = offsets->columns;
    for (size_t i = 0; i < offsets->rows; i++) {
        double *detector = gv_dense_row(detectors, i), *offset = gv_dense_row(offsets, i);
        for (size_t j = 0; j < kept; j++) {
            double shared = gv_dense_dot(offset, gv_dense_row(detectors, j), dim);
            gv_dense_add(offset, -shared, gv_dense_row(offsets, j), dim);
            gv_dense_add(detector, -shared, gv_dense_row(detectors, j), dim);
        }
        double square = gv_dense_dot(detector, offset, dim);
        if (square < LEAST_DISTANCE * LEAST_DISTANCE)
            continue;
        gv_dense_scale(detector, 1 / sqrt(square), dim);
        gv_dense_scale(offset, 1 / sqrt(square), dim);
        memmove(gv_dense_row(detectors, kept), detector, dim * sizeof *detector);
        memmove(gv_dense_row(offsets, kept++), offset, dim * sizeof *offset);
    }
    detectors->rows = offsets->rows = kept;
}

bool gv_eraser_fit(gv_eraser *eraser, gv_noun_vectors *nouns, double shrinkage,
                   const gv_cancel *cancel, gv_error *error) {
    size_t dim = nouns->vectors.columns;
    *eraser = (gv_eraser){.mean = gv_alloc(dim, sizeof(double), error)};
    if (!eraser->mean || !gv_dense_init(&eraser->offsets, nouns->gender_count, dim, error))
        return false;
    gv_dense_centre(&nouns->vectors, eraser->mean);
    gv_noun_vectors_means(nouns, &eraser->offsets);
    if (!find_detectors(eraser, nouns, shrinkage, cancel, error))
        return false;
    /* The last mean follows from the others, since all together are 0. */
    eraser->offsets.rows--;
    separate(&eraser->detectors, &eraser->offsets);
    return true;
}

bool gv_eraser_as_affine(const gv_eraser *eraser, gv_affine *map, gv_error *error) {
    size_t dim = map->dim = eraser->offsets.columns;
    map->form = GV_AFFINE_LOW_RANK;
    map->rank = eraser->offsets.rows;
    if (!gv_affine_init(map, error))
        return false;
    for (size_t i = 0; i < map->rank; i++) {
        const double *detector = gv_dense_row(&eraser->detectors, i),
                     *offset = gv_dense_row(&eraser->offsets, i);
        gv_dense_add(map->readers + i * dim, 1, detector, dim);
        gv_dense_add(map->writers + i * dim, -1, offset, dim);
        gv_dense_add(map->shift, gv_dense_dot(detector, eraser->mean, dim), offset, dim);
    }
    return true;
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
