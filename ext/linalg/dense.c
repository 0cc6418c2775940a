#include "linalg/dense.h"

#include "linalg/product.h"
#include "linalg/vector.h"

enum { LANES = 8 };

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

bool gv_dense_add_scatter(gv_dense *sum, double scale, const gv_dense *data, size_t first,
                          size_t count, const gv_cancel *cancel, gv_error *error) {
    gv_view columns = gv_transposed(gv_view_rows(gv_view_of(data), first, count));
    return gv_add_product(gv_view_of(sum), scale, columns, columns, GV_LOWER, cancel, error);
}

bool gv_dense_row_products(gv_dense *product, const gv_dense *a, const gv_dense *b,
                           const gv_cancel *cancel, gv_error *error) {
    return gv_make_product(product, gv_view_of(a), gv_view_of(b), GV_WHOLE, cancel, error);
}
