/* The kernel of matrix products in double precision (product.h). */
#ifndef GV_LINALG_DENSE_KERNELS_H
#define GV_LINALG_DENSE_KERNELS_H

#include <stddef.h>

/* Twelve vector registers of sums, which every instruction set has room for. */
enum { GV_PRODUCT_ROWS = 6, GV_PRODUCT_COLUMNS = 16 };

/*
 * tile[i][j] = Σ a[k][i] b[k][j], for k below `depth`. Each sum is taken in the order of k, and no
 * product is fused with it, so every instruction set gives the same bits.
 */
typedef void gv_product_kernel(const double *a, const double *b, size_t depth, double *tile);

#endif
