/*
 * The kernels of exact search. They multiply vectors that were rounded to integers, which is faster
 * than float32 and, having no rounding of its own, gives an error that is easy to bound.
 *
 * Rounded vectors lie in panels, so that one instruction advances several dot products. In int16, a
 * panel of `width` vectors holds dimensions 0 and 1 of each, then 2 and 3 of each, and so on. In
 * bytes, a panel holds dimensions 0 to 3 of each of its 16 rows, then 4 to 7, and so on.
 */
#ifndef GV_LINALG_SEARCH_KERNELS_H
#define GV_LINALG_SEARCH_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    GV_TILE_ROWS = 256, /* the rows that one call scores, as whole panels */
    GV_QUERY_GROUP = 6, /* the width of a panel of queries */
    GV_BYTE_PANEL = 16,
    GV_BYTE_ZERO = 128, /* is added to a row's codes, since instructions want one side unsigned */
};

enum { GV_MOST_BYTE_DIM = 1024 }; /* of a batch: with more, an estimate could leave int32 */

/*
 * Short sums. AVX2 multiplies bytes twice as fast as int16, but only while it adds them in int16.
 * It keeps two such sums over a stretch of 64 dimensions: one lane has dimensions 0 and 1 of each
 * four, and the other 2 and 3. A sum may wrap on the way, so long as it ends within int16, and by
 * Cauchy and Schwarz it does if the codes of each lane are no longer than these: 140 * 234 = 32760.
 */
enum {
    GV_SHORT_QUADS = 16,
    GV_SHORT_QUERY_LENGTH = 140,
    GV_SHORT_ROW_LENGTH = 234,
    GV_SHORT_QUERY_CODE =
        64, /* the largest, since a pair of products saturates past 2 * 64 * 255 */
};

/* A query in bytes, which stands for its codes times its step. */
typedef struct {
    const int8_t *codes;
    int32_t excess; /* GV_BYTE_ZERO times the sum of the codes */
    float step;
    int16_t short_starts[GV_MOST_BYTE_DIM / 4 / GV_SHORT_QUADS][2]; /* minus each lane's excess */
} gv_byte_query;

/* Works out the excesses of a query that has its codes. */
static inline void gv_byte_query_finish(gv_byte_query *query, size_t quads) {
    query->excess = 0;
    memset(query->short_starts, 0, sizeof query->short_starts);
    for (size_t i = 0; i < 4 * quads; i++) {
        int16_t *start = &query->short_starts[i / 4 / GV_SHORT_QUADS][i / 2 % 2];
        *start = (int16_t)(*start - GV_BYTE_ZERO * query->codes[i]);
        query->excess += GV_BYTE_ZERO * query->codes[i];
    }
}

/* `stride` is that of a gv_matrix, and `pairs` and `quads` are counted from the dimension. */
typedef struct {
    size_t panel_rows; /* the width of a panel of rows in int16 */

    /* The same bits as gv_dot, whether `dim` is the dimension or the stride. */
    double (*dot)(const float *a, const float *b, size_t dim);

    /* The largest absolute value. */
    float (*peak)(const float *vector, size_t stride);

    /* Rounds vector * scale, which must fit, and gives the length of what the rounding lost. */
    double (*quantize)(const float *vector, size_t stride, double scale, int16_t *codes);

    /* scores[r] = row r . query, which has each four dimensions in the order 0, 2, 1, 3. */
    void (*score_one)(const uint8_t *tile, const int16_t *query, size_t quads, int32_t *scores);

    /* scores[q * GV_TILE_ROWS + r] = offsets[r] + row r . query q, for a panel of queries. */
    void (*score_group)(const int16_t *tile, const int32_t *offsets, const int16_t *queries,
                        size_t pairs, int32_t *scores);

    /*
     * The same from bytes, with each row times its step, to float32's precision. It is NULL unless
     * an instruction makes this the faster way.
     */
    void (*score_bytes)(const uint8_t *tile, const float *steps, const int32_t *offsets,
                        const gv_byte_query *queries, size_t quads, int32_t *scores);
    bool short_sums; /* whether that needs the codes within their limits */

    /* Lists a tile's rows with low < score <= high, and adds the number above high to `*above`. */
    size_t (*select)(const int32_t *scores, int32_t low, int32_t high, uint16_t *rows,
                     int64_t *above);
} gv_search_kernels;

static inline size_t gv_pair_count(size_t dim) {
    return (dim + 1) / 2;
}

/* Where the first pair of vector `index` lies among panels. Its next is 2 * width further on. */
static inline size_t gv_panel_start(size_t index, size_t width, size_t pairs) {
    return 2 * (index / width * width * pairs + index % width);
}

static inline size_t gv_quad_count(size_t dim) {
    return (dim + 3) / 4;
}

/* Where one of a row's codes lies among panels of bytes. */
static inline size_t gv_byte_place(size_t row, size_t dimension, size_t quads) {
    return 4 * ((row / GV_BYTE_PANEL * quads + dimension / 4) * GV_BYTE_PANEL +
                row % GV_BYTE_PANEL) +
           dimension % 4;
}

#endif
