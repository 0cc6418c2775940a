#include "bias/debias.h"

#include <math.h>

#include "linalg/eigen.h"
#include "linalg/vector.h"

/* What is left of a unit vector that lay along the direction is only float32 rounding. */
#define LEAST_REMAINDER 1e-6

/* The pair as unit vectors, one after the other. */
static void set_units(double *units, const gv_matrix *vectors, gv_word_pair pair) {
    gv_dense_set_unit(units, gv_matrix_row(vectors, pair.first), vectors->dim);
    gv_dense_set_unit(units + vectors->dim, gv_matrix_row(vectors, pair.second), vectors->dim);
}

bool gv_debias_direction(const gv_matrix *vectors, const gv_word_pair *pairs, size_t count,
                         double *direction, double *explained, const gv_cancel *cancel,
                         gv_error *error) {
    size_t dim = vectors->dim;
    gv_dense differences = {0};
    if (!gv_dense_init(&differences, count + 1, dim, error))
        return false;
    /* A centred pair is plus and minus half its difference, so the differences have its axes. */
    for (size_t i = 0; i < count; i++) {
        double *row = gv_dense_row(&differences, i);
        set_units(row, vectors, pairs[i]);
        gv_dense_add(row, -1, row + dim, dim);
    }
    differences.rows = count;
    gv_principal_axes found = {0};
    bool ok = gv_principal_axes_find(&found, &differences, cancel, error) &&
              (found.axes.rows > 0 ||
               gv_fail(error, "the two words of every pair point the same way, so the pairs give "
                              "no direction"));
    if (ok) {
        memcpy(direction, found.axes.values, dim * sizeof *direction);
        *explained =
            found.scatter[0] / gv_dense_dot(differences.values, differences.values, count * dim);
    }
    gv_principal_axes_free(&found);
    gv_dense_free(&differences);
    return ok;
}

/* Turns `row` to point along `heading`, keeping its length. */
static void turn(float *row, const double *heading, size_t dim) {
    double norm = sqrt(gv_dense_dot(heading, heading, dim));
    double scale = norm > LEAST_REMAINDER ? gv_norm(row, dim) / norm : 0;
    for (size_t i = 0; i < dim; i++)
        row[i] = (float)(heading[i] * scale);
}

static void project_out(double *vector, const double *direction, size_t dim) {
    gv_dense_add(vector, -gv_dense_dot(vector, direction, dim), direction, dim);
}

void gv_debias_neutralize(gv_matrix *vectors, uint32_t row, const double *direction,
                          double *scratch) {
    gv_dense_set_unit(scratch, gv_matrix_row(vectors, row), vectors->dim);
    project_out(scratch, direction, vectors->dim);
    turn(gv_matrix_row(vectors, row), scratch, vectors->dim);
}

void gv_debias_equalize(gv_matrix *vectors, gv_word_pair pair, const double *direction,
                        double *scratch) {
    size_t dim = vectors->dim;
    double *shared = scratch, *second = scratch + dim;
    set_units(scratch, vectors, pair);
    double side = gv_dense_dot(shared, direction, dim) - gv_dense_dot(second, direction, dim);
    gv_dense_add(shared, 1, second, dim);
    gv_dense_scale(shared, 0.5, dim);
    project_out(shared, direction, dim);
    double offset = copysign(sqrt(fmax(0, 1 - gv_dense_dot(shared, shared, dim))), side);
    gv_dense_add(shared, offset, direction, dim);
    turn(gv_matrix_row(vectors, pair.first), shared, dim);
    gv_dense_add(shared, -2 * offset, direction, dim);
    turn(gv_matrix_row(vectors, pair.second), shared, dim);
}

bool gv_debias_as_affine(const double *direction, size_t dim, gv_affine *map, gv_error *error) {
    *map = (gv_affine){.form = GV_AFFINE_LOW_RANK, .keeps_length = true, .dim = dim, .rank = 1};
    if (!gv_affine_init(map, error))
        return false;
    gv_dense_add(map->readers, 1, direction, dim);
    gv_dense_add(map->writers, -1, direction, dim);
    return true;
}
