/* Each set's search kernels against plain loops, and so against the portable set, bit for bit. */
#include <math.h>

#include "base/random.h"
#include "check.h"
#include "linalg/kernels.h"
#include "linalg/matrix.h"
#include "linalg/vector.h"

enum { MOST_DIM = 320, CODE_LIMIT = 2500 }; /* no sum of products leaves int32 */

static int32_t random_within(gv_random *random, int32_t limit) {
    return (int32_t)gv_random_below(random, 2 * (uint64_t)limit + 1) - limit;
}

static void check_floats(const gv_search_kernels *kernels, size_t dim, double size,
                         gv_random *random) {
    float a[MOST_DIM] = {0}, b[MOST_DIM] = {0}, peak = 0;
    for (size_t i = 0; i < dim; i++) {
        a[i] = (float)((gv_random_unit(random) - 0.5) * size);
        b[i] = (float)(gv_random_unit(random) - 0.5);
        peak = fmaxf(peak, fabsf(a[i]));
    }
    size_t stride = (dim + GV_ROW_ALIGNMENT - 1) / GV_ROW_ALIGNMENT * GV_ROW_ALIGNMENT;
    CHECK(kernels->dot(a, b, stride) == gv_dot(a, b, dim));
    CHECK(kernels->dot(a, b, dim) == gv_dot(a, b, dim));
    CHECK(kernels->peak(a, stride) == peak);

    int16_t codes[MOST_DIM];
    double scale = INT16_MAX / (double)peak, squares = 0;
    double lost = kernels->quantize(a, stride, scale, codes);
    for (size_t i = 0; i < stride; i++) {
        double residual = a[i] * scale - codes[i];
        CHECK(fabs(residual) <= 0.5 + 1e-9);
        squares += residual * residual;
    }
    CHECK(fabs(lost - sqrt(squares)) < 1e-9);
}

static size_t place(size_t index, size_t width, size_t pairs, size_t dimension) {
    return gv_panel_start(index, width, pairs) + dimension / 2 * 2 * width + dimension % 2;
}

static const uint8_t *random_bytes(int32_t limit, gv_random *random) {
    static uint8_t tile[GV_TILE_ROWS * MOST_DIM];
    for (size_t i = 0; i < GV_COUNT(tile); i++)
        tile[i] = (uint8_t)(GV_BYTE_ZERO + random_within(random, limit));
    return tile;
}

static void check_score_one(const gv_search_kernels *kernels, size_t quads, gv_random *random) {
    const uint8_t *tile = random_bytes(INT8_MAX, random);
    int16_t query[MOST_DIM];
    int32_t scores[GV_TILE_ROWS];
    for (size_t i = 0; i < GV_COUNT(query); i++)
        query[i] = (int16_t)random_within(random, INT16_MAX);
    kernels->score_one(tile, query, quads, scores);
    for (size_t row = 0; row < GV_TILE_ROWS; row++) {
        int64_t sum = 0;
        for (size_t i = 0; i < 4 * quads; i++)
            sum += tile[gv_byte_place(row, i, quads)] * query[i / 4 * 4 + i % 2 * 2 + i / 2 % 2];
        CHECK(scores[row] == sum);
    }
}

/* The steps are powers of two and the sums under 2^24, so float32 loses nothing. */
static void check_score_bytes(const gv_search_kernels *kernels, size_t quads, gv_random *random) {
    /* With 32 codes of these sizes, a lane is within its length. */
    int32_t row_limit = kernels->short_sums ? 41 : INT8_MAX;
    int32_t query_limit = kernels->short_sums ? 24 : INT8_MAX;
    const uint8_t *tile = random_bytes(row_limit, random);
    int8_t codes[GV_QUERY_GROUP][MOST_DIM];
    gv_byte_query queries[GV_QUERY_GROUP];
    float steps[GV_TILE_ROWS];
    int32_t offsets[GV_TILE_ROWS], scores[GV_QUERY_GROUP * GV_TILE_ROWS];
    for (size_t q = 0; q < GV_QUERY_GROUP; q++) {
        queries[q] = (gv_byte_query){.codes = codes[q], .step = (float)(1 << q)};
        for (size_t i = 0; i < 4 * quads; i++) /* the first query's excess wraps a short sum */
            codes[q][i] = (int8_t)(q ? random_within(random, query_limit) : query_limit);
        gv_byte_query_finish(&queries[q], quads);
    }
    for (size_t row = 0; row < GV_TILE_ROWS; row++) {
        steps[row] = (float)(row % 3);
        offsets[row] = random_within(random, 1 << 24);
    }
    kernels->score_bytes(tile, steps, offsets, queries, quads, scores);
    for (size_t at = 0; at < GV_COUNT(scores); at++) {
        size_t row = at % GV_TILE_ROWS, q = at / GV_TILE_ROWS;
        int64_t sum = 0;
        for (size_t i = 0; i < 4 * quads; i++)
            sum += (tile[gv_byte_place(row, i, quads)] - GV_BYTE_ZERO) * codes[q][i];
        CHECK(scores[at] == offsets[row] + sum * (int64_t)(steps[row] * queries[q].step));
    }
}

static void check_score_group(const gv_search_kernels *kernels, size_t pairs, gv_random *random) {
    static int16_t tile[GV_TILE_ROWS * MOST_DIM], queries[GV_QUERY_GROUP * MOST_DIM];
    int32_t offsets[GV_TILE_ROWS], scores[GV_QUERY_GROUP * GV_TILE_ROWS];
    for (size_t i = 0; i < GV_COUNT(tile); i++)
        tile[i] = (int16_t)random_within(random, CODE_LIMIT);
    for (size_t i = 0; i < GV_COUNT(queries); i++)
        queries[i] = (int16_t)random_within(random, CODE_LIMIT);
    for (size_t i = 0; i < GV_COUNT(offsets); i++)
        offsets[i] = random_within(random, 1 << 24);
    kernels->score_group(tile, offsets, queries, pairs, scores);
    for (size_t at = 0; at < GV_COUNT(scores); at++) {
        size_t row = at % GV_TILE_ROWS, query = at / GV_TILE_ROWS;
        int64_t sum = offsets[row];
        for (size_t i = 0; i < 2 * pairs; i++)
            sum += tile[place(row, kernels->panel_rows, pairs, i)] *
                   queries[place(query, GV_QUERY_GROUP, pairs, i)];
        CHECK(scores[at] == sum);
    }
}

static void check_select(const gv_search_kernels *kernels, int32_t low, int32_t high,
                         gv_random *random) {
    int32_t scores[GV_TILE_ROWS];
    uint16_t rows[GV_TILE_ROWS];
    for (size_t i = 0; i < GV_TILE_ROWS; i++)
        scores[i] = i % 37 == 0 ? INT32_MIN : random_within(random, 50);
    int64_t above = 7;
    size_t count = kernels->select(scores, low, high, rows, &above), seen = 0;
    for (size_t i = 0; i < GV_TILE_ROWS; i++) {
        above -= scores[i] > high;
        if (scores[i] > low && scores[i] <= high) {
            CHECK(seen < count && rows[seen] == i);
            seen++;
        }
    }
    CHECK(seen == count && above == 7);
}

int main(void) {
    static const size_t dims[] = {1, 2, 15, 16, 17, 100, 301};
    const gv_kernels *sets[GV_MAX_KERNEL_SETS];
    size_t count = gv_kernels_supported(sets);
    gv_random random = {1};
    for (size_t set = 0; set < count; set++) {
        const gv_search_kernels *kernels = &sets[set]->search;
        for (size_t i = 0; i < GV_COUNT(dims); i++) {
            check_floats(kernels, dims[i], 1, &random);
            check_floats(kernels, dims[i], 1e-41, &random);
            check_floats(kernels, dims[i], 1e38, &random);
            check_score_one(kernels, gv_quad_count(dims[i]), &random);
            if (kernels->score_bytes)
                check_score_bytes(kernels, gv_quad_count(dims[i]), &random);
            check_score_group(kernels, gv_pair_count(dims[i]), &random);
        }
        check_select(kernels, INT32_MIN, INT32_MAX, &random);
        check_select(kernels, -10, 10, &random);
        check_select(kernels, 48, INT32_MAX, &random);
        check_select(kernels, 50, 50, &random);
    }
    return 0;
}
