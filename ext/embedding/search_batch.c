/*
 * The model is taken a slab of rows at a time. Threads first share out the rounding of the slab,
 * and then the queries, so no rounded copy of the model is kept and no answer needs merging. The
 * margin is the one derived in search_index.c.
 */
#include "embedding/search_batch.h"

#include <math.h>

#include "base/limits.h"
#include "base/workers.h"
#include "linalg/vector.h"

enum {
    SLAB_VALUES = 1 << 20, /* for each thread, so that a slab's floats stay in the outer cache */
    MOST_SLAB_THREADS = 8, /* a larger slab would make tasks too long to interrupt */
    TASK_QUERIES = 8 * GV_QUERY_GROUP,
    INTEGER_SLACK = 2,    /* covers the rounding of a penalty and of a threshold */
    NO_SCORE = INT32_MIN, /* above no threshold */
};

/* The estimate of a cosine of 1. Even with a penalty, an estimate stays well inside int32. */
#define UNIT_SCORE (GV_UNIT_CODE * GV_UNIT_CODE)

typedef struct {
    int32_t offsets[GV_TILE_ROWS]; /* minus the penalty; NO_SCORE for a zero vector or no row */
    double norms[GV_TILE_ROWS];
    double error; /* the largest of its rows' */
} tile;

typedef struct {
    const gv_model *model;
    const double *penalties;
    const gv_search_kernels *kernels;
    size_t pairs;
    gv_query *queries;
    size_t query_count;
    int16_t *query_codes;
    double *query_errors;
    size_t first_row; /* of the slab */
    size_t tile_count;
    tile *tiles;
    int16_t *row_codes;
} batch;

/* Puts a vector's codes in place `index` of the panels, and gives their error as a unit vector. */
static double pack(const batch *self, const float *vector, double norm, int16_t *panels,
                   size_t index, size_t width) {
    int16_t codes[GV_MAX_DIM];
    double lost = self->kernels->quantize(vector, self->model->vectors.stride,
                                          norm > 0 ? GV_UNIT_CODE / norm : 0, codes);
    size_t pairs = self->pairs;
    int16_t *to = panels + gv_panel_start(index, width, pairs);
    for (size_t pair = 0; pair < pairs; pair++, to += 2 * width)
        memcpy(to, codes + 2 * pair, 2 * sizeof *codes);
    return lost / GV_UNIT_CODE;
}

static size_t task_end(const batch *self, size_t task) {
    return gv_min_size((task + 1) * TASK_QUERIES, self->query_count);
}

static bool pack_queries(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const batch *self = state;
    for (size_t q = task * TASK_QUERIES; q < task_end(self, task); q++)
        self->query_errors[q] = pack(self, self->queries[q].vector, self->queries[q].norm,
                                     self->query_codes, q, GV_QUERY_GROUP);
    return true;
}

static bool pack_tile(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const batch *self = state;
    const gv_matrix *vectors = &self->model->vectors;
    tile *packed = &self->tiles[task];
    packed->error = 0;
    for (size_t i = 0; i < GV_TILE_ROWS; i++) {
        size_t index = task * GV_TILE_ROWS + i, row = self->first_row + index;
        bool real = row < vectors->rows;
        const float *vector = gv_matrix_row(vectors, real ? row : 0);
        double norm = real ? sqrt(self->kernels->dot(vector, vector, vectors->stride)) : 0;
        double lost = pack(self, vector, norm, self->row_codes, index, self->kernels->panel_rows);
        packed->error = lost > packed->error ? lost : packed->error;
        packed->norms[i] = norm;
        packed->offsets[i] = norm == 0         ? NO_SCORE
                             : self->penalties ? (int32_t)(-self->penalties[row] * UNIT_SCORE)
                                               : 0;
    }
    return true;
}

static int32_t threshold(double estimate) {
    return estimate > NO_SCORE ? (int32_t)estimate : NO_SCORE;
}

/* Brings query `q` up to date with a tile, given its estimates of the tile's rows. */
static void settle(const batch *self, size_t q, size_t tile_index, int32_t *estimates) {
    gv_query *query = &self->queries[q];
    const gv_matrix *vectors = &self->model->vectors;
    const tile *packed = &self->tiles[tile_index];
    size_t first = self->first_row + tile_index * GV_TILE_ROWS;
    if (query->skip - first < GV_TILE_ROWS)
        estimates[query->skip - first] = NO_SCORE;
    double margin =
        (packed->error + self->query_errors[q] * (1 + packed->error)) * UNIT_SCORE + INTEGER_SLACK;
    double bar = query->bar * UNIT_SCORE;
    uint16_t doubtful[GV_TILE_ROWS];
    size_t count = self->kernels->select(estimates, threshold(bar - margin),
                                         query->hits ? INT32_MAX : threshold(bar + margin),
                                         doubtful, &query->above);
    for (const uint16_t *at = doubtful; at < doubtful + count; at++) {
        if (estimates[*at] < query->bar * UNIT_SCORE - margin)
            continue;
        size_t row = first + *at;
        double dot =
            self->kernels->dot(query->vector, gv_matrix_row(vectors, row), vectors->stride);
        double cosine = gv_cosine_of(dot, query->norm, packed->norms[*at]);
        gv_query_offer(
            query, self->model,
            (gv_hit){cosine - (self->penalties ? self->penalties[row] : 0), (uint32_t)row});
    }
}

static bool search_slab(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const batch *self = state;
    size_t end = task_end(self, task), codes = 2 * self->pairs;
    _Alignas(GV_CACHE_LINE) int32_t estimates[GV_QUERY_GROUP * GV_TILE_ROWS];
    for (size_t t = 0; t < self->tile_count; t++) {
        for (size_t group = task * TASK_QUERIES; group < end; group += GV_QUERY_GROUP) {
            self->kernels->score_group(self->row_codes + t * GV_TILE_ROWS * codes,
                                       self->tiles[t].offsets, self->query_codes + group * codes,
                                       self->pairs, estimates);
            for (size_t q = group; q < gv_min_size(group + GV_QUERY_GROUP, end); q++)
                if (self->queries[q].norm > 0)
                    settle(self, q, t, estimates + (q - group) * GV_TILE_ROWS);
        }
    }
    return true;
}

static bool finish_queries(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const batch *self = state;
    gv_query_finish(&self->queries[task], self->model);
    return true;
}

static bool run(batch *self, size_t threads, const gv_cancel *cancel, gv_error *error) {
    size_t rows = self->model->vectors.rows, slab_rows = self->tile_count * GV_TILE_ROWS;
    size_t tasks = (self->query_count + TASK_QUERIES - 1) / TASK_QUERIES;
    if (!gv_run_tasks(pack_queries, self, tasks, threads, cancel, error))
        return false;
    for (; self->first_row < rows; self->first_row += slab_rows) {
        self->tile_count =
            (gv_min_size(rows - self->first_row, slab_rows) + GV_TILE_ROWS - 1) / GV_TILE_ROWS;
        if (!gv_run_tasks(pack_tile, self, self->tile_count, threads, cancel, error) ||
            !gv_run_tasks(search_slab, self, tasks, threads, cancel, error))
            return false;
    }
    return gv_run_tasks(finish_queries, self, self->query_count, 1, cancel, error);
}

bool gv_search_batch(const gv_model *model, const double *penalties, gv_query *queries,
                     size_t count, const gv_search_means *means, gv_error *error) {
    const gv_matrix *vectors = &model->vectors;
    if (count == 0 || vectors->rows == 0)
        return true;
    size_t threads = gv_thread_count(means->threads);
    size_t slab_rows = gv_min_size(
        gv_min_size(threads, MOST_SLAB_THREADS) * SLAB_VALUES / vectors->stride, vectors->rows);
    batch self = {.model = model,
                  .penalties = penalties,
                  .kernels = &means->kernels->search,
                  .pairs = gv_pair_count(vectors->dim),
                  .queries = queries,
                  .query_count = count,
                  .tile_count = (slab_rows + GV_TILE_ROWS - 1) / GV_TILE_ROWS};
    size_t code_bytes = 2 * self.pairs * sizeof(int16_t);
    bool ok =
        (self.query_codes = gv_alloc_aligned(count + GV_QUERY_GROUP, code_bytes, error)) &&
        (self.query_errors = gv_alloc(count, sizeof *self.query_errors, error)) &&
        (self.tiles = gv_alloc(self.tile_count, sizeof *self.tiles, error)) &&
        (self.row_codes = gv_alloc_aligned(self.tile_count * GV_TILE_ROWS, code_bytes, error)) &&
        run(&self, threads, means->cancel, error);
    free(self.query_codes);
    free(self.query_errors);
    free(self.tiles);
    free(self.row_codes);
    return ok;
}
