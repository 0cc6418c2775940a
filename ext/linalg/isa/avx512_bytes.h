/* score_bytes for avx512_vnni.c, where one instruction makes 64 products of bytes. */
#define SCORE_BYTES score_bytes

KERNEL void score_bytes(const uint8_t *tile, const float *steps, const int32_t *offsets,
                        const gv_byte_query *queries, size_t quads, int32_t *scores) {
    enum { PANELS = 4 }; /* their sums with a group of queries fill 24 of the 32 registers */
    size_t panel_bytes = 4 * quads * GV_BYTE_PANEL;
    for (size_t row = 0; row < GV_TILE_ROWS; row += PANELS * GV_BYTE_PANEL) {
        isum sums[GV_QUERY_GROUP][PANELS];
        UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
            UNROLLED for (size_t p = 0; p < PANELS; p++) {
                sums[q][p] = (isum)_mm512_set1_epi32(-queries[q].excess);
            }
        }
        for (size_t quad = 0; quad < quads; quad++) {
            ivec rows[PANELS];
            UNROLLED for (size_t p = 0; p < PANELS; p++) {
                rows[p] = _mm512_loadu_si512(tile + p * panel_bytes + quad * sizeof(ivec));
            }
            UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
                ivec factor = _mm512_broadcastd_epi32(_mm_loadu_si32(queries[q].codes + 4 * quad));
                UNROLLED for (size_t p = 0; p < PANELS; p++) {
                    sums[q][p] = (isum)_mm512_dpbusd_epi32((ivec)sums[q][p], rows[p], factor);
                }
            }
        }
        UNROLLED for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
            UNROLLED for (size_t p = 0; p < PANELS; p++) {
                size_t at = row + p * GV_BYTE_PANEL;
                vec product =
                    _mm512_cvtepi32_ps((ivec)sums[q][p]) * (vec_load(steps + at) * queries[q].step);
                isum_store(scores + q * GV_TILE_ROWS + at,
                           isum_load(offsets + at) + (isum)_mm512_cvtps_epi32(product));
            }
        }
        tile += PANELS * panel_bytes;
    }
}
