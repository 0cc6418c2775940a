/* A float32 matrix whose rows start on cache lines and are padded with zeros to whole ones. */
#ifndef GV_LINALG_MATRIX_H
#define GV_LINALG_MATRIX_H

#include "base/memory.h"

enum { GV_ROW_ALIGNMENT = GV_CACHE_LINE / sizeof(float) };

typedef struct {
    float *values;
    size_t rows;
    size_t dim;
    size_t stride; /* floats from one row to the next */
} gv_matrix;

/* All zeros. */
bool gv_matrix_init(gv_matrix *matrix, size_t rows, size_t dim, gv_error *error);
void gv_matrix_free(gv_matrix *matrix);

static inline float *gv_matrix_row(const gv_matrix *matrix, size_t row) {
    return matrix->values + row * matrix->stride;
}

/* Starts to fetch a row, or enough of a long one for the hardware to take over. */
static inline __attribute__((always_inline)) void gv_matrix_prefetch(const gv_matrix *matrix,
                                                                     size_t row) {
    enum { MOST_FLOATS = 512 };
    for (size_t at = 0; at < gv_min_size(matrix->stride, MOST_FLOATS); at += GV_ROW_ALIGNMENT)
        __builtin_prefetch(gv_matrix_row(matrix, row) + at);
}

static inline size_t gv_matrix_bytes(const gv_matrix *matrix) {
    return matrix->rows * matrix->stride * sizeof(float);
}

/* How many leading values are neither NaN nor infinite. */
size_t gv_finite_prefix(const float *values, size_t count);

#endif
