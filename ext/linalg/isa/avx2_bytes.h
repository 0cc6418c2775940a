/* score_bytes for avx2.c, which multiplies bytes into short sums (search_kernels.h). */
#define SCORE_BYTES score_bytes
#define SHORT_SUMS true

typedef uint16_t short_sums __attribute__((vector_size(sizeof(ivec))));

/* Adds a panel's products with a group of queries, over one stretch, to `totals`. */
KERNEL_INLINE void add_stretch(const uint8_t *panel, const gv_byte_query *queries, size_t first,
                               size_t end, isum totals[GV_QUERY_GROUP][2]) {
    short_sums sums[GV_QUERY_GROUP][2];
    UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
        sums[q][0] = sums[q][1] =
            (short_sums)ivec_splat(queries[q].short_starts[first / GV_SHORT_QUADS]);
    }
#pragma GCC unroll 2
    for (size_t quad = first; quad < end; quad++) {
        const ivec *rows = (const ivec *)panel + 2 * quad;
        ivec low = _mm256_loadu_si256(rows), high = _mm256_loadu_si256(rows + 1);
        UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
            ivec factor = _mm256_broadcastd_epi32(_mm_loadu_si32(queries[q].codes + 4 * quad));
            sums[q][0] += (short_sums)_mm256_maddubs_epi16(low, factor);
            sums[q][1] += (short_sums)_mm256_maddubs_epi16(high, factor);
        }
    }
    UNROLLED for (size_t i = 0; i < 2 * GV_QUERY_GROUP; i++) {
        totals[i / 2][i % 2] =
            isum_add(totals[i / 2][i % 2], (ivec)sums[i / 2][i % 2], _mm256_set1_epi16(1));
    }
}

KERNEL void score_bytes(const uint8_t *tile, const float *steps, const int32_t *offsets,
                        const gv_byte_query *queries, size_t quads, int32_t *scores) {
    for (size_t row = 0; row < GV_TILE_ROWS; row += GV_BYTE_PANEL) {
        isum totals[GV_QUERY_GROUP][2];
        UNROLLED for (size_t i = 0; i < 2 * GV_QUERY_GROUP; i++) {
            totals[i / 2][i % 2] = (isum){0};
        }
        for (size_t first = 0; first < quads; first += GV_SHORT_QUADS)
            add_stretch(tile + 4 * quads * row, queries, first,
                        first + GV_SHORT_QUADS < quads ? first + GV_SHORT_QUADS : quads, totals);
        UNROLLED for (size_t i = 0; i < 2 * GV_QUERY_GROUP; i++) {
            size_t q = i / 2, at = row + i % 2 * VEC_LANES;
            vec product = _mm256_cvtepi32_ps((ivec)totals[q][i % 2]) *
                          (vec_load(steps + at) * queries[q].step);
            isum_store(scores + q * GV_TILE_ROWS + at,
                       isum_load(offsets + at) + (isum)_mm256_cvtps_epi32(product));
        }
    }
}
