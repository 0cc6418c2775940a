#include "linalg/matrix.h"

#include <float.h>
#include <math.h>

bool gv_matrix_init(gv_matrix *matrix, size_t rows, size_t dim, gv_error *error) {
    size_t stride = (dim + GV_ROW_ALIGNMENT - 1) / GV_ROW_ALIGNMENT * GV_ROW_ALIGNMENT;
    *matrix = (gv_matrix){gv_alloc_aligned(rows, stride * sizeof(float), error), rows, dim, stride};
    return matrix->values != NULL;
}

void gv_matrix_free(gv_matrix *matrix) {
    free(matrix->values);
    *matrix = (gv_matrix){0};
}

size_t gv_finite_prefix(const float *values, size_t count) {
    int suspect = 0; /* a pass with no early exit vectorises */
    for (size_t i = 0; i < count; i++)
        suspect |= !(fabsf(values[i]) <= FLT_MAX);
    size_t finite = suspect ? 0 : count;
    while (finite < count && isfinite(values[finite]))
        finite++;
    return finite;
}
