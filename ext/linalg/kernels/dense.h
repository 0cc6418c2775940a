/* The loop of linalg/dense_kernels.h, on the compiler's vectors of doubles. */
#include <string.h>

enum { WIDE_LANES = VEC_LANES / 2 };

typedef double wide_vec __attribute__((vector_size(WIDE_LANES * sizeof(double))));

KERNEL void product_tile(const double *a, const double *b, size_t depth, double *tile) {
    for (size_t column = 0; column < GV_PRODUCT_COLUMNS; column += 2 * (size_t)WIDE_LANES) {
        wide_vec sums[GV_PRODUCT_ROWS][2] = {0};
        for (size_t k = 0; k < depth; k++) {
            wide_vec left, right;
            memcpy(&left, b + k * GV_PRODUCT_COLUMNS + column, sizeof left);
            memcpy(&right, b + k * GV_PRODUCT_COLUMNS + column + WIDE_LANES, sizeof right);
            UNROLLED for (size_t i = 0; i < GV_PRODUCT_ROWS; i++) {
                wide_vec by_left = a[k * GV_PRODUCT_ROWS + i] * left;
                wide_vec by_right = a[k * GV_PRODUCT_ROWS + i] * right;
                sums[i][0] += by_left;
                sums[i][1] += by_right;
            }
        }
        UNROLLED for (size_t i = 0; i < GV_PRODUCT_ROWS; i++) {
            wide_vec left = sums[i][0], right = sums[i][1];
            memcpy(tile + i * GV_PRODUCT_COLUMNS + column, &left, sizeof left);
            memcpy(tile + i * GV_PRODUCT_COLUMNS + column + WIDE_LANES, &right, sizeof right);
        }
    }
}
