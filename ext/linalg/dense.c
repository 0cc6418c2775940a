#include "linalg/dense.h"

#include "linalg/vector.h"

enum { LANES = 8, SCATTER_BLOCK = 32 };

bool gv_dense_init(gv_dense *matrix, size_t rows, size_t columns, gv_error *error) {
    *matrix = (gv_dense){gv_alloc(rows * columns, sizeof(double), error), rows, columns};
    return matrix->values != NULL;
}

void gv_dense_free(gv_dense *matrix) {
    free(matrix->values);
    *matrix = (gv_dense){0};
}

double gv_dense_dot(const double *a, const double *b, size_t count) {
    double lanes[LANES] = {0}, sum = 0;
    size_t whole = count - count % LANES;
    for (size_t at = 0; at < whole; at += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            lanes[lane] += a[at + lane] * b[at + lane];
    for (size_t lane = 0; lane < LANES; lane++)
        sum += lanes[lane];
    for (size_t at = whole; at < count; at++)
        sum += a[at] * b[at];
    return sum;
}

void gv_dense_add(double *restrict sum, double scale, const double *restrict term, size_t count) {
    for (size_t i = 0; i < count; i++)
        sum[i] += scale * term[i];
}

void gv_dense_scale(double *values, double scale, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] *= scale;
}

void gv_dense_centre(gv_dense *matrix, double *mean) {
    for (size_t row = 0; row < matrix->rows; row++)
        gv_dense_add(mean, 1 / (double)matrix->rows, gv_dense_row(matrix, row), matrix->columns);
    for (size_t row = 0; row < matrix->rows; row++)
        gv_dense_add(gv_dense_row(matrix, row), -1, mean, matrix->columns);
}

bool gv_dense_set_unit(double *unit, const float *vector, size_t count) {
    double norm = gv_norm(vector, count);
    for (size_t i = 0; i < count; i++)
        unit[i] = norm > 0 ? vector[i] / norm : 0;
    return norm > 0;
}

/* Adds scale * x[column] * x up to `column`, four rows x at a time to spare loads and stores. */
static void add_scatter_row(double *restrict sum, size_t column, double scale, const gv_dense *data,
                            size_t row, size_t end) {
    for (; row + 4 <= end; row += 4) {
        const double *a = gv_dense_row(data, row), *b = a + data->columns, *c = b + data->columns,
                     *d = c + data->columns;
        double by_a = scale * a[column], by_b = scale * b[column], by_c = scale * c[column],
               by_d = scale * d[column];
        for (size_t i = 0; i <= column; i++)
            sum[i] += (by_a * a[i] + by_b * b[i]) + (by_c * c[i] + by_d * d[i]);
    }
    for (; row < end; row++) {
        const double *x = gv_dense_row(data, row);
        gv_dense_add(sum, scale * x[column], x, column + 1);
    }
}

bool gv_dense_add_scatter(gv_dense *sum, double scale, const gv_dense *data, size_t first,
                          size_t count, const gv_cancel *cancel, gv_error *error) {
    uint64_t step = 0;
    for (size_t start = first; start < first + count; start += SCATTER_BLOCK) {
        size_t end = gv_min_size(start + SCATTER_BLOCK, first + count);
        for (size_t column = 0; column < data->columns; column++) {
            if (!gv_proceed_at(cancel, step++, error))
                return false;
            add_scatter_row(gv_dense_row(sum, column), column, scale, data, start, end);
        }
    }
    return true;
}

bool gv_dense_row_products(gv_dense *product, const gv_dense *a, const gv_dense *b,
                           const gv_cancel *cancel, gv_error *error) {
    if (!gv_dense_init(product, a->rows, b->rows, error))
        return false;
    for (size_t i = 0; i < a->rows; i++) {
        if (!gv_proceed(cancel, error))
            return false;
        for (size_t j = 0; j < b->rows; j++)
            gv_dense_row(product, i)[j] =
                gv_dense_dot(gv_dense_row(a, i), gv_dense_row(b, j), a->columns);
    }
    return true;
}
