#include "search/search_tile.h"

#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "linalg/vector.h"

static size_t stride_of(size_t dim) {
    return (dim + GV_ROW_ALIGNMENT - 1) / GV_ROW_ALIGNMENT * GV_ROW_ALIGNMENT;
}

void gv_round_to_bytes(const gv_search_kernels *kernels, const float *vector, size_t dim,
                       double norm, double scale, int8_t *codes, float *step, float *error) {
    int16_t wide[GV_MAX_DIM];
    *step = (float)(1 / (scale * norm));
    *error = (float)(kernels->quantize(vector, stride_of(dim), scale, wide) / (scale * norm));
    for (size_t i = 0; i < 4 * gv_quad_count(dim); i++)
        codes[i] = (int8_t)wide[i];
}

double gv_tile_add_within(gv_tile *tile, const gv_search_kernels *kernels, int64_t id,
                          const float *vector, size_t dim, double most_scale) {
    size_t row = tile->rows++, quads = gv_quad_count(dim);
    double norm = sqrt(kernels->dot(vector, vector, dim));
    tile->dim = (uint32_t)dim;
    tile->ids[row] = id;
    tile->steps[row] = tile->errors[row] = 0;
    if (norm == 0)
        return 0;
    int8_t codes[GV_MAX_DIM];
    double scale = fmin(most_scale, INT8_MAX / (double)kernels->peak(vector, stride_of(dim)));
    gv_round_to_bytes(kernels, vector, dim, norm, scale, codes, &tile->steps[row],
                      &tile->errors[row]);
    uint8_t *to = tile->codes + gv_byte_place(row, 0, quads);
    for (size_t quad = 0; quad < quads; quad++, to += 4 * GV_BYTE_PANEL) {
        uint32_t four;
        memcpy(&four, codes + 4 * quad, sizeof four);
        four ^= GV_BYTE_ZERO * 0x01010101U; /* adds it to each byte */
        memcpy(to, &four, sizeof four);
    }
    return norm;
}

bool gv_tile_holds(const gv_tile *tile, size_t row, const float *vector) {
    double norm = gv_norm(vector, tile->dim), step = tile->steps[row], squares = 0;
    if (norm == 0)
        return step == 0;
    for (size_t i = 0, quads = gv_quad_count(tile->dim); i < tile->dim; i++) {
        double code = tile->codes[gv_byte_place(row, i, quads)] - GV_BYTE_ZERO;
        double lost = vector[i] / norm - code * step;
        squares += lost * lost;
    }
    return step > 0 && sqrt(squares) <= tile->errors[row] + GV_FLOAT_SLACK / 4;
}
