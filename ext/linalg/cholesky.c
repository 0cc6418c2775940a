#include "linalg/cholesky.h"

#include <math.h>

bool gv_cholesky(gv_dense *matrix, const gv_cancel *cancel, gv_error *error) {
    for (size_t i = 0; i < matrix->rows; i++) {
        if (!gv_proceed(cancel, error))
            return false;
        double *row = gv_dense_row(matrix, i);
        for (size_t j = 0; j < i; j++) {
            const double *above = gv_dense_row(matrix, j);
            row[j] = (row[j] - gv_dense_dot(row, above, j)) / above[j];
        }
        double pivot = row[i] - gv_dense_dot(row, row, i);
        if (!(pivot > 0))
            return gv_fail(error, "a matrix is not positive definite, at row %zu", i + 1);
        row[i] = sqrt(pivot);
    }
    return true;
}

void gv_cholesky_solve(const gv_dense *factor, double *vector) {
    for (size_t i = 0; i < factor->rows; i++) {
        const double *row = gv_dense_row(factor, i);
        vector[i] = (vector[i] - gv_dense_dot(row, vector, i)) / row[i];
    }
    for (size_t i = factor->rows; i-- > 0;) {
        const double *row = gv_dense_row(factor, i);
        vector[i] /= row[i];
        gv_dense_add(vector, -vector[i], row, i);
    }
}
