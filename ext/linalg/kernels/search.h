/*
 * The loops of linalg/search_kernels.h. They are written on what isa/<set>_integer.h defines:
 *
 *   ivec                        VEC_LANES pairs of int16
 *   ivec_splat(p)               the pair at p in every lane
 *   ivec_load(p)                from int16, at any alignment
 *   isum                        VEC_LANES sums of 32 bits
 *   isum_load(p), isum_store(p, s)
 *   isum_add(s, a, b)           s plus, in each lane, the dot product of two pairs
 *   lanes_above(p, bar)         a bit for each of the VEC_LANES int32 at p that is above bar
 *   SCORE_BYTES                 the set's own score_bytes, if it has one, and SHORT_SUMS if so it
 * adds
 */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "linalg/dot_lanes.h"

enum {
    PANEL_ROWS = 2 * VEC_LANES,
    PANEL_STEP = 2 * PANEL_ROWS, /* codes from one pair of dimensions to the next */
    SCAN_AHEAD = 1024,           /* bytes by which prefetching leads a scan */
    MASK_BITS = 64,
};

/* The address may lie past the array, so it is not formed as a pointer into it. */
KERNEL_INLINE void prefetch_ahead(const void *at) {
    __builtin_prefetch((const void *)((uintptr_t)at + SCAN_AHEAD));
}

KERNEL double exact_dot(const float *a, const float *b, size_t dim) {
    return gv_lanes_dot(a, b, dim);
}

KERNEL float peak(const float *vector, size_t stride) {
    vec least = vec_splat(0), most = least;
    for (size_t at = 0; at < stride; at += VEC_LANES) {
        least = vec_min(least, vec_load(vector + at));
        most = vec_max(most, vec_load(vector + at));
    }
    most = vec_max(most, -least);
    float largest = 0;
    for (int lane = 0; lane < VEC_LANES; lane++)
        largest = most[lane] > largest ? most[lane] : largest;
    return largest;
}

KERNEL double quantize(const float *vector, size_t stride, double scale, int16_t *codes) {
    const double rounder = 0x1.8p52; /* a sum of this size keeps no fraction */
    double lanes[GV_DOT_LANES] = {0};
    for (const float *end = vector + stride; vector < end; vector += GV_DOT_LANES) {
        prefetch_ahead(vector);
#pragma GCC unroll 1
        for (size_t lane = 0; lane < GV_DOT_LANES; lane++) {
            double scaled = vector[lane] * scale, rounded = (scaled + rounder) - rounder;
            lanes[lane] += (scaled - rounded) * (scaled - rounded);
            codes[lane] = (int16_t)(int32_t)rounded;
        }
        codes += GV_DOT_LANES;
    }
    return sqrt(gv_lanes_total(lanes));
}

/* Two bytes in each int16, which a mask and a shift part more cheaply than a shuffle would. */
typedef uint16_t byte_pairs __attribute__((vector_size(sizeof(ivec))));

/* One core draws more from memory when it reads at several places at once. */
KERNEL void score_one(const uint8_t *tile, const int16_t *query, size_t quads, int32_t *scores) {
    enum {
        STREAMS = VEC_LANES / 4, /* as many as the registers have room for */
        STREAM_ROWS = GV_TILE_ROWS / STREAMS,
        PARTS = GV_BYTE_PANEL / VEC_LANES,
    };
    static const int32_t zeros[VEC_LANES];
    for (size_t row = 0; row < STREAM_ROWS; row += GV_BYTE_PANEL) {
        isum sums[STREAMS][PARTS];
        UNROLLED for (size_t i = 0; i < STREAMS * PARTS; i++) {
            sums[i / PARTS][i % PARTS] = isum_load(zeros);
        }
        for (size_t quad = 0; quad < quads; quad++, tile += 4 * GV_BYTE_PANEL) {
            ivec even = ivec_splat(query + 4 * quad), odd = ivec_splat(query + 4 * quad + 2);
            UNROLLED for (size_t s = 0; s < STREAMS; s++) {
                const uint8_t *codes = tile + s * STREAM_ROWS * 4 * quads;
                prefetch_ahead(codes);
                UNROLLED for (size_t p = 0; p < PARTS; p++) {
                    byte_pairs both;
                    memcpy(&both, codes + p * sizeof both, sizeof both);
                    sums[s][p] = isum_add(isum_add(sums[s][p], (ivec)(both & UINT8_MAX), even),
                                          (ivec)(both >> 8), odd);
                }
            }
        }
        UNROLLED for (size_t i = 0; i < STREAMS * PARTS; i++) {
            isum_store(scores + i / PARTS * STREAM_ROWS + row + i % PARTS * VEC_LANES,
                       sums[i / PARTS][i % PARTS]);
        }
    }
}

KERNEL void score_group(const int16_t *tile, const int32_t *offsets, const int16_t *queries,
                        size_t pairs, int32_t *scores) {
    const int16_t *end = queries + pairs * 2 * GV_QUERY_GROUP;
    for (size_t row = 0; row < GV_TILE_ROWS; row += PANEL_ROWS) {
        isum sums[GV_QUERY_GROUP][2];
        UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
            sums[q][0] = isum_load(offsets + row);
            sums[q][1] = isum_load(offsets + row + VEC_LANES);
        }
        for (const int16_t *at = queries; at < end; at += 2 * GV_QUERY_GROUP, tile += PANEL_STEP) {
            ivec first = ivec_load(tile), second = ivec_load(tile + PANEL_STEP / 2);
            UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
                ivec factor = ivec_splat(at + 2 * q);
                sums[q][0] = isum_add(sums[q][0], first, factor);
                sums[q][1] = isum_add(sums[q][1], second, factor);
            }
        }
        UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
            isum_store(scores + q * GV_TILE_ROWS + row, sums[q][0]);
            isum_store(scores + q * GV_TILE_ROWS + row + VEC_LANES, sums[q][1]);
        }
    }
}

KERNEL_INLINE uint64_t mask_above(const int32_t *scores, int32_t bar) {
    uint64_t mask = 0;
    UNROLLED for (size_t at = 0; at < MASK_BITS; at += VEC_LANES) {
        mask |= (uint64_t)lanes_above(scores + at, bar) << at;
    }
    return mask;
}

KERNEL size_t select_rows(const int32_t *scores, int32_t low, int32_t high, uint16_t *rows,
                          int64_t *above) {
    size_t count = 0;
    for (size_t first = 0; first < GV_TILE_ROWS; first += MASK_BITS) {
        uint64_t picked = mask_above(scores + first, low);
        if (!picked)
            continue;
        uint64_t sure = mask_above(scores + first, high);
        *above += __builtin_popcountll(sure);
        for (picked &= ~sure; picked; picked &= picked - 1)
            rows[count++] = (uint16_t)(first + (size_t)__builtin_ctzll(picked));
    }
    return count;
}

#ifndef SCORE_BYTES
#define SCORE_BYTES NULL
#endif
#ifndef SHORT_SUMS
#define SHORT_SUMS false
#endif

#define SEARCH_KERNELS                                                                             \
    {                                                                                              \
        PANEL_ROWS, exact_dot, peak, quantize, score_one, score_group, SCORE_BYTES, SHORT_SUMS,    \
            select_rows                                                                            \
    }
