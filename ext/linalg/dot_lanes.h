/*
 * The one order in which a dot product is summed: element i goes to lane i % 16, and the lanes are
 * then added as a tree. A product of two floats is exact in a double, so every instruction set gets
 * the same bits, and zeros at the end change nothing.
 */
#ifndef GV_LINALG_DOT_LANES_H
#define GV_LINALG_DOT_LANES_H

#include <stddef.h>

enum { GV_DOT_LANES = 16 };

static inline __attribute__((always_inline)) double gv_lanes_total(const double *lanes) {
    double four[4];
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++)
        four[i] = (lanes[i] + lanes[i + 4]) + (lanes[i + 8] + lanes[i + 12]);
    return (four[0] + four[2]) + (four[1] + four[3]);
}

static inline __attribute__((always_inline)) double gv_lanes_dot(const float *a, const float *b,
                                                                 size_t dim) {
    double lanes[GV_DOT_LANES] = {0};
    size_t rest = dim % GV_DOT_LANES;
    for (const float *end = a + dim - rest; a < end; a += GV_DOT_LANES, b += GV_DOT_LANES)
#pragma GCC unroll 16
        for (size_t lane = 0; lane < GV_DOT_LANES; lane++)
            lanes[lane] += (double)a[lane] * b[lane];
    for (size_t lane = 0; lane < rest; lane++)
        lanes[lane] += (double)a[lane] * b[lane];
    return gv_lanes_total(lanes);
}

#endif
