/*
 * V holds the eigenvectors of MᵀM, and U the vectors M v, made orthonormal from the longest down.
 * Squaring M blurs only the directions that it all but ignores, and those come last.
 */
#include "linalg/polar.h"

#include <math.h>
#include <string.h>

#include "linalg/eigen.h"

/* A singular value under this share of the greatest is lost in the rounding of MᵀM. */
#define NEGLIGIBLE 1e-7

/* Takes the earlier rows, which are orthonormal, out of a row, and gives the length that is left.
 */
static double orthogonalize(gv_dense *basis, size_t row) {
    double *vector = gv_dense_row(basis, row);
    size_t size = basis->columns;
    for (int pass = 0; pass < 2; pass++) /* the second removes the first one's rounding */
        for (const double *earlier = basis->values; earlier < vector; earlier += size)
            gv_dense_add(vector, -gv_dense_dot(vector, earlier, size), earlier, size);
    return sqrt(gv_dense_dot(vector, vector, size));
}

/* Makes a row the coordinate axis that the earlier rows cover least. */
static void set_free_axis(gv_dense *basis, size_t row) {
    size_t axis = 0;
    double least = INFINITY;
    for (size_t column = 0; column < basis->columns; column++) {
        double covered = 0;
        for (size_t earlier = 0; earlier < row; earlier++)
            covered += pow(gv_dense_row(basis, earlier)[column], 2);
        if (covered < least) {
            least = covered;
            axis = column;
        }
    }
    memset(gv_dense_row(basis, row), 0, basis->columns * sizeof(double));
    gv_dense_row(basis, row)[axis] = 1;
}

static bool orthonormalize(gv_dense *basis, size_t *rank, const gv_cancel *cancel,
                           gv_error *error) {
    double greatest = orthogonalize(basis, 0);
    *rank = 0;
    for (size_t row = 0; row < basis->rows; row++) {
        if (!gv_proceed(cancel, error))
            return false;
        double length = orthogonalize(basis, row);
        if (length > NEGLIGIBLE * greatest) {
            ++*rank;
        } else {
            set_free_axis(basis, row);
            length = orthogonalize(basis, row);
        }
        gv_dense_scale(gv_dense_row(basis, row), 1 / length, basis->columns);
    }
    return true;
}

bool gv_polar_factor(gv_dense *matrix, size_t *rank, const gv_cancel *cancel, gv_error *error) {
    size_t size = matrix->rows;
    gv_dense right = {0}, left = {0}; /* the singular vectors, one a row */
    double *squares = gv_alloc(size, sizeof *squares, error);
    bool ok = squares && gv_dense_init(&right, size, size, error) &&
              gv_dense_add_scatter(&right, 1, matrix, 0, size, cancel, error) &&
              gv_symmetric_eigen(&right, squares, cancel, error) &&
              gv_dense_row_products(&left, &right, matrix, cancel, error) &&
              orthonormalize(&left, rank, cancel, error);
    for (size_t row = 0; ok && row < size; row++) {
        double *sum = memset(gv_dense_row(matrix, row), 0, size * sizeof(double));
        for (size_t i = 0; i < size; i++)
            gv_dense_add(sum, gv_dense_row(&left, i)[row], gv_dense_row(&right, i), size);
        ok = gv_proceed(cancel, error);
    }
    gv_dense_free(&left);
    gv_dense_free(&right);
    free(squares);
    return ok;
}
