/* Small matrices in double precision, row after row, for the solvers. A zeroed one is empty. */
#ifndef GV_LINALG_DENSE_H
#define GV_LINALG_DENSE_H

#include "base/cancel.h"
#include "base/memory.h"

typedef struct {
    double *values;
    size_t rows;
    size_t columns;
} gv_dense;

/* All zeros. */
bool gv_dense_init(gv_dense *matrix, size_t rows, size_t columns, gv_error *error);
void gv_dense_free(gv_dense *matrix);

static inline double *gv_dense_row(const gv_dense *matrix, size_t row) {
    return matrix->values + row * matrix->columns;
}

double gv_dense_dot(const double *a, const double *b, size_t count);

/* sum += scale * term. The two must not overlap. */
void gv_dense_add(double *restrict sum, double scale, const double *restrict term, size_t count);

void gv_dense_scale(double *values, double scale, size_t count);

/* Adds the mean of the rows to `mean`, which starts at zero, and takes it from each. */
void gv_dense_centre(gv_dense *matrix, double *mean);

/* Widens `vector` and scales it to length 1. A zero vector stays zero, and gives false. */
bool gv_dense_set_unit(double *unit, const float *vector, size_t count);

/* Adds scale * x xᵀ to the lower triangle of `sum`, for `count` rows x of `data` from `first`. */
bool gv_dense_add_scatter(gv_dense *sum, double scale, const gv_dense *data, size_t first,
                          size_t count, const gv_cancel *cancel, gv_error *error);

/* Makes `product` = a bᵀ: the dot product of each row of `a` with each row of `b`. */
bool gv_dense_row_products(gv_dense *product, const gv_dense *a, const gv_dense *b,
                           const gv_cancel *cancel, gv_error *error);

#endif
