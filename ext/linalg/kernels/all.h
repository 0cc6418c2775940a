/*
 * Every kernel, and the table of them. Each file in isa/ includes this once, having defined:
 *
 *   KERNEL_SET, KERNEL_NAME   the table's identifier and name
 *   vec                       VEC_LANES floats (4, 8 or 16), with the operators + - * /
 *   VEC_REGISTERS             how many of them the CPU holds
 *   vec_splat(x)              x in every lane
 *   vec_load(p), vec_store(p, v)   at any alignment
 *   vec_fma(a, b, c)          a * b + c
 *   vec_min(a, b), vec_max(a, b)
 *   vec_sum(v)                the sum of the lanes
 *   vec_sum4(p, a, b, c, d)   stores four such sums
 *
 * Declare each function KERNEL or KERNEL_INLINE, which compiles it for the instruction set.
 */
#include "linalg/kernels/skipgram.h"

#include "linalg/kernels/dense.h"
#include "linalg/kernels/search.h"

const gv_kernels KERNEL_SET = {
    .name = KERNEL_NAME,
    .training = TRAINING_KERNELS,
    .search = SEARCH_KERNELS,
    .product_tile = product_tile,
};
