/*
 * A tile: up to 256 vectors at one byte a dimension, which is what a search scans.
 *
 * A row is its unit vector, stretched so that its largest value is 127, and rounded. (0.6, -0.8)
 * has the step 0.8 / 127 and the codes (95, -127), which stand for (0.598, -0.8), so its error is
 * 0.002. With unit vectors q = q' + a and x = x' + b, where q' and x' are the rounded ones,
 *
 *     |q.x - q'.x'| = |q.b + a.x'| <= |b| + |a| (1 + |b|)
 *
 * by Cauchy and Schwarz. Both |a| and |b| are measured, and q'.x' is summed in integers.
 *
 * Tiles are stored in databases as they are, and suit every instruction set.
 */
#ifndef GV_SEARCH_SEARCH_TILE_H
#define GV_SEARCH_SEARCH_TILE_H

#include <math.h>

#include "linalg/matrix.h"
#include "linalg/search_kernels.h"

/* Covers the few float32 roundings in a bound, each under 2e-7. */
#define GV_FLOAT_SLACK 2e-6F

/* A zeroed one is empty. */
typedef struct {
    uint32_t rows, dim;
    uint32_t unused[14];        /* so that the arrays start on cache lines */
    int64_t ids[GV_TILE_ROWS];  /* the owner's names for the rows */
    float steps[GV_TILE_ROWS];  /* 0 for a zero vector, and past the last row */
    float errors[GV_TILE_ROWS]; /* |b| */
    uint8_t codes[];            /* as search_kernels.h lays bytes out */
} gv_tile;

/* A source shows its tiles to a visitor in order. A tile lasts only for the visit. */
typedef bool gv_tile_visitor(void *state, const gv_tile *tile, gv_error *error);
typedef bool gv_tile_source(void *source, gv_tile_visitor *visit, void *state, gv_error *error);

static inline size_t gv_tile_bytes(size_t dim) {
    return sizeof(gv_tile) + 4 * gv_quad_count(dim) * GV_TILE_ROWS;
}

/* Rounds a row of a matrix, whose length is `norm` and not 0, times `scale`, to 4 * gv_quad_count
 * codes. */
void gv_round_to_bytes(const gv_search_kernels *kernels, const float *vector, size_t dim,
                       double norm, double scale, int8_t *codes, float *step, float *error);

/*
 * Appends a row of a matrix to a tile that has room, and gives the row's length. It is stretched by
 * no more than `most_scale`.
 */
double gv_tile_add_within(gv_tile *tile, const gv_search_kernels *kernels, int64_t id,
                          const float *vector, size_t dim, double most_scale);

static inline void gv_tile_add(gv_tile *tile, const gv_search_kernels *kernels, int64_t id,
                               const float *vector, size_t dim) {
    gv_tile_add_within(tile, kernels, id, vector, dim, INFINITY);
}

/* Whether a row is as close to `vector` as it claims to be. */
bool gv_tile_holds(const gv_tile *tile, size_t row, const float *vector);

#endif
