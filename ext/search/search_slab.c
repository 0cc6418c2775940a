#include "search/search_slab.h"

#include <math.h>

#include "base/limits.h"

static size_t pairs_of(const gv_slab *slab) {
    return gv_pair_count(slab->rows.model->vectors.dim);
}

bool gv_slab_init(gv_slab *slab, size_t tiles, size_t queries, gv_error *error) {
    size_t dim = slab->rows.model->vectors.dim, padded = queries + GV_QUERY_GROUP;
    size_t code_bytes = 2 * pairs_of(slab) * sizeof(int16_t);
    slab->tile_bytes = gv_max_size(GV_TILE_ROWS * code_bytes, gv_tile_bytes(dim));
    if (!(slab->tiles = gv_alloc(tiles, sizeof *slab->tiles, error)) ||
        !(slab->row_codes = gv_alloc_aligned(tiles, slab->tile_bytes, error)) ||
        !(slab->rows.norms = gv_alloc(tiles * GV_TILE_ROWS, sizeof(double), error)) ||
        !(slab->query_codes = gv_alloc_aligned(padded, code_bytes, error)) ||
        !(slab->query_bytes = gv_alloc(padded, 4 * gv_quad_count(dim), error)) ||
        !(slab->query_errors = gv_alloc(queries, sizeof *slab->query_errors, error)) ||
        !(slab->byte_queries = gv_alloc(padded, sizeof *slab->byte_queries, error)))
        return false;
    for (size_t q = 0; q < padded; q++)
        slab->byte_queries[q].codes = slab->query_bytes + q * 4 * gv_quad_count(dim);
    return true;
}

void gv_slab_free(gv_slab *slab) {
    free(slab->tiles);
    free(slab->row_codes);
    free(slab->rows.norms);
    free(slab->query_codes);
    free(slab->query_bytes);
    free(slab->query_errors);
    free(slab->byte_queries);
}

/* Puts a vector's codes in place `index` of the panels, and gives their error as a unit vector. */
static double round_to_panel(const gv_slab *slab, const float *vector, double norm, int16_t *panels,
                             size_t index, size_t width) {
    int16_t codes[GV_MAX_DIM];
    double lost = slab->rows.kernels->quantize(vector, slab->rows.model->vectors.stride,
                                               norm > 0 ? GV_UNIT_CODE / norm : 0, codes);
    size_t pairs = pairs_of(slab);
    int16_t *to = panels + gv_panel_start(index, width, pairs);
    for (size_t pair = 0; pair < pairs; pair++, to += 2 * width)
        memcpy(to, codes + 2 * pair, 2 * sizeof *codes);
    return lost / GV_UNIT_CODE;
}

/* The greatest scale at which no lane of short sums (search_kernels.h) is longer than `length`. */
static double short_scale(const gv_slab *slab, const float *vector, double length) {
    enum { STRETCH = 4 * GV_SHORT_QUADS };
    size_t stride = slab->rows.model->vectors.stride;
    double most = 0;
    for (size_t first = 0; slab->rows.kernels->short_sums && first < stride; first += STRETCH) {
        double squares[8] = {0};
        for (size_t at = first; at < gv_min_size(first + STRETCH, stride); at += GV_COUNT(squares))
            for (size_t i = 0; i < GV_COUNT(squares); i++)
                squares[i] += (double)vector[at + i] * vector[at + i];
        for (size_t i = 0; i < 4; i += 2) {
            double lane = squares[i] + squares[i + 1] + squares[i + 4] + squares[i + 5];
            most = lane > most ? lane : most;
        }
    }
    double rounding = sqrt(STRETCH / 2.0) / 2; /* the most that it can add to a lane's length */
    return most > 0 ? (length - rounding) / sqrt(most) : INFINITY;
}

void gv_slab_round_query(const gv_slab *slab, size_t index, const gv_query *query) {
    if (!slab->in_bytes) {
        slab->query_errors[index] = round_to_panel(slab, query->vector, query->norm,
                                                   slab->query_codes, index, GV_QUERY_GROUP);
    } else if (query->norm > 0) {
        const gv_search_kernels *kernels = slab->rows.kernels;
        const gv_matrix *vectors = &slab->rows.model->vectors;
        double largest = kernels->short_sums ? GV_SHORT_QUERY_CODE : INT8_MAX;
        double scale = fmin(largest / kernels->peak(query->vector, vectors->stride),
                            short_scale(slab, query->vector, GV_SHORT_QUERY_LENGTH));
        gv_byte_query *rounded = &slab->byte_queries[index];
        float step, lost;
        gv_round_to_bytes(kernels, query->vector, vectors->dim, query->norm, scale,
                          (int8_t *)rounded->codes, &step, &lost);
        slab->query_errors[index] = lost;
        rounded->step = (float)(step * GV_UNIT_SCORE);
        gv_byte_query_finish(rounded, gv_quad_count(vectors->dim));
    }
}

/* Rounds a tile's row `i`, after those before it, and gives its length. */
static double round_row(const gv_slab *slab, void *codes, size_t i, const float *vector,
                        float *lost) {
    const gv_search_kernels *kernels = slab->rows.kernels;
    const gv_matrix *vectors = &slab->rows.model->vectors;
    if (slab->in_bytes) {
        gv_tile *tile = codes;
        tile->rows = (uint32_t)i;
        double norm = gv_tile_add_within(tile, kernels, 0, vector, vectors->dim,
                                         short_scale(slab, vector, GV_SHORT_ROW_LENGTH));
        *lost = tile->errors[i];
        return norm;
    }
    double norm = sqrt(kernels->dot(vector, vector, vectors->stride));
    *lost = (float)round_to_panel(slab, vector, norm, codes, i, kernels->panel_rows);
    return norm;
}

void gv_slab_round_tile(const gv_slab *slab, size_t tile) {
    static const float zeros[GV_MAX_DIM];
    const gv_matrix *vectors = &slab->rows.model->vectors;
    gv_slab_tile *rounded = &slab->tiles[tile];
    rounded->worst_error = 0;
    for (size_t i = 0; i < GV_TILE_ROWS; i++) {
        size_t index = tile * GV_TILE_ROWS + i, row = slab->rows.first + index;
        if (row + 2 < vectors->rows)
            gv_matrix_prefetch(vectors, row + 2);
        double norm = slab->rows.norms[index] = round_row(
            slab, slab->row_codes + tile * slab->tile_bytes, i,
            row < vectors->rows ? gv_matrix_row(vectors, row) : zeros, &rounded->errors[i]);
        if (rounded->errors[i] > rounded->worst_error)
            rounded->worst_error = rounded->errors[i];
        double penalty = norm > 0 && slab->rows.penalties ? slab->rows.penalties[row] : 0;
        rounded->offsets[i] = norm > 0 ? (int32_t)(-penalty * GV_UNIT_SCORE) : GV_NO_SCORE;
    }
}

void gv_slab_estimate(const gv_slab *slab, size_t tile, size_t first_query, int32_t *estimates) {
    const void *codes = slab->row_codes + tile * slab->tile_bytes;
    const int32_t *offsets = slab->tiles[tile].offsets;
    const gv_tile *bytes = codes;
    if (slab->in_bytes)
        slab->rows.kernels->score_bytes(bytes->codes, bytes->steps, offsets,
                                        slab->byte_queries + first_query, gv_quad_count(bytes->dim),
                                        estimates);
    else
        slab->rows.kernels->score_group(codes, offsets,
                                        slab->query_codes + first_query * 2 * pairs_of(slab),
                                        pairs_of(slab), estimates);
}
