#include "linalg/cholesky.h"

#include <math.h>

#include "linalg/product.h"

/* Columns that are found together: all but this many terms of each sum come from one product. */
enum { PANEL = 64 };

static void substitute(const gv_dense *factor, double *row, size_t first, size_t end) {
    for (size_t j = first; j < end; j++) {
        const double *above = gv_dense_row(factor, j);
        row[j] = (row[j] - gv_dense_dot(row + first, above + first, j - first)) / above[j];
    }
}

/* Finishes columns `first` up to `end`, from which the earlier ones have been taken. */
static bool factor_panel(gv_dense *matrix, size_t first, size_t end, gv_error *error) {
    for (size_t i = first; i < matrix->rows; i++) {
        double *row = gv_dense_row(matrix, i);
        substitute(matrix, row, first, gv_min_size(i, end));
        if (i >= end)
            continue;
        double pivot = row[i] - gv_dense_dot(row + first, row + first, i - first);
        if (!(pivot > 0))
            return gv_fail(error, "a matrix is not positive definite, at row %zu", i + 1);
        row[i] = sqrt(pivot);
    }
    return true;
}

bool gv_cholesky(gv_dense *matrix, const gv_cancel *cancel, gv_error *error) {
    for (size_t first = 0; first < matrix->rows; first += PANEL) {
        size_t width = gv_min_size(PANEL, matrix->rows - first);
        gv_view below = gv_view_rows(gv_view_of(matrix), first, matrix->rows - first);
        gv_view done = gv_view_columns(below, 0, first);
        if (!gv_add_product(gv_view_columns(below, first, width), -1, done,
                            gv_view_rows(done, 0, width), GV_LOWER, cancel, error) ||
            !factor_panel(matrix, first, first + width, error))
            return false;
    }
    return true;
}

bool gv_cholesky_forward(const gv_dense *factor, gv_dense *rows, size_t start,
                         const gv_cancel *cancel, gv_error *error) {
    for (size_t first = start; first < factor->rows; first += PANEL) {
        size_t width = gv_min_size(PANEL, factor->rows - first);
        gv_view panel = gv_view_rows(gv_view_of(factor), first, width);
        if (!gv_add_product(gv_view_columns(gv_view_of(rows), first, width), -1,
                            gv_view_columns(gv_view_of(rows), start, first - start),
                            gv_view_columns(panel, start, first - start), GV_WHOLE, cancel, error))
            return false;
        for (size_t row = 0; row < rows->rows; row++)
            substitute(factor, gv_dense_row(rows, row), first, first + width);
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
