/*
 * Products of matrices in double precision (Goto and van de Geijn 2008). Blocks of both factors are
 * copied into the order in which the kernel reads them, so any part of a matrix, or its transpose,
 * is as fast as another. The Gram matrix of x, for one, is
 *
 *     gv_add_product(gv_view_of(&gram), 1, gv_view_of(&x), gv_view_of(&x), GV_LOWER, ...)
 */
#ifndef GV_LINALG_PRODUCT_H
#define GV_LINALG_PRODUCT_H

#include "linalg/dense.h"

/* Part of a matrix that someone else owns. */
typedef struct {
    double *values;
    size_t rows, columns;
    size_t row_step, column_step;
} gv_view;

static inline gv_view gv_view_of(const gv_dense *matrix) {
    return (gv_view){matrix->values, matrix->rows, matrix->columns, matrix->columns, 1};
}

static inline gv_view gv_transposed(gv_view view) {
    return (gv_view){view.values, view.columns, view.rows, view.column_step, view.row_step};
}

static inline gv_view gv_view_rows(gv_view view, size_t first, size_t count) {
    view.values += first * view.row_step;
    view.rows = count;
    return view;
}

static inline gv_view gv_view_columns(gv_view view, size_t first, size_t count) {
    return gv_transposed(gv_view_rows(gv_transposed(view), first, count));
}

typedef enum { GV_WHOLE, GV_LOWER } gv_product_part;

/*
 * sum += scale * a bᵀ, or only its lower triangle. The rows of `sum` lie along memory, and it
 * overlaps neither factor.
 */
bool gv_add_product(gv_view sum, double scale, gv_view a, gv_view b, gv_product_part part,
                    const gv_cancel *cancel, gv_error *error);

/* Makes `product` = a bᵀ. It needs freeing even after a failure. */
static inline bool gv_make_product(gv_dense *product, gv_view a, gv_view b, gv_product_part part,
                                   const gv_cancel *cancel, gv_error *error) {
    return gv_dense_init(product, a.rows, b.rows, error) &&
           gv_add_product(gv_view_of(product), 1, a, b, part, cancel, error);
}

#endif
