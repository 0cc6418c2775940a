/*
 * The model is taken a slab of rows at a time. Threads first share out the rounding of the slab,
 * and then the queries, so no rounded copy of the model is kept and no answer needs merging. The
 * margin is the one derived in search_index.c.
 */
#include "search/search_batch.h"

#include <math.h>

#include "base/limits.h"
#include "base/workers.h"
#include "search/search_shortlist.h"

enum {
    SLAB_VALUES = 1 << 20, /* for each thread, so that a slab's floats stay in the outer cache */
    MOST_SLAB_THREADS = 8, /* a larger slab would make tasks too long to interrupt */
    TASK_QUERIES = 8 * GV_QUERY_GROUP,
    NO_SCORE = INT32_MIN, /* above no threshold */
};

/* The estimate of a cosine of 1. Even with a penalty, an estimate stays well inside int32. */
#define UNIT_SCORE (GV_UNIT_CODE * GV_UNIT_CODE)

/* Covers the rounding of a penalty and of a threshold to integers. */
#define SLACK (3 / UNIT_SCORE)

typedef struct {
    int32_t offsets[GV_TILE_ROWS]; /* minus the penalty; NO_SCORE for a zero vector or no row */
    double error;                  /* the largest of its rows' */
} tile;

typedef struct {
    gv_scored_rows slab;
    size_t pairs;
    gv_query *queries;
    size_t query_count;
    int16_t *query_codes;
    double *query_errors;
    size_t tile_count; /* of the slab */
    tile *tiles;
    int16_t *row_codes;
    gv_shortlist *shortlists; /* TASK_QUERIES for each worker */
} batch;

/* Puts a vector's codes in place `index` of the panels, and gives their error as a unit vector. */
static double pack(const batch *self, const float *vector, double norm, int16_t *panels,
                   size_t index, size_t width) {
    int16_t codes[GV_MAX_DIM];
    double lost = self->slab.kernels->quantize(vector, self->slab.model->vectors.stride,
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
    const gv_matrix *vectors = &self->slab.model->vectors;
    tile *packed = &self->tiles[task];
    packed->error = 0;
    for (size_t i = 0; i < GV_TILE_ROWS; i++) {
        size_t index = task * GV_TILE_ROWS + i, row = self->slab.first + index;
        bool real = row < vectors->rows;
        const float *vector = gv_matrix_row(vectors, real ? row : 0);
        double norm = real ? sqrt(self->slab.kernels->dot(vector, vector, vectors->stride)) : 0;
        double lost =
            pack(self, vector, norm, self->row_codes, index, self->slab.kernels->panel_rows);
        packed->error = lost > packed->error ? lost : packed->error;
        self->slab.norms[index] = norm;
        double penalty = real && self->slab.penalties ? self->slab.penalties[row] : 0;
        packed->offsets[i] = norm > 0 ? (int32_t)(-penalty * UNIT_SCORE) : NO_SCORE;
    }
    return true;
}

static int32_t threshold(double score) {
    double estimate = score * UNIT_SCORE;
    return estimate > NO_SCORE ? (int32_t)estimate : NO_SCORE;
}

/* Brings query `q` up to date with a tile, given its estimates of the tile's rows. */
static void sift(const batch *self, size_t q, gv_shortlist *list, size_t tile_index,
                 int32_t *estimates) {
    gv_query *query = &self->queries[q];
    size_t first = self->slab.first + tile_index * GV_TILE_ROWS;
    if (query->skip - first < GV_TILE_ROWS)
        estimates[query->skip - first] = NO_SCORE;
    double row_error = self->tiles[tile_index].error;
    double margin = row_error + self->query_errors[q] * (1 + row_error) + SLACK;
    uint16_t doubtful[GV_TILE_ROWS];
    size_t count = self->slab.kernels->select(
        estimates, threshold(list->bar - margin),
        query->hits ? INT32_MAX : threshold(list->bar + margin), doubtful, &query->above);
    for (const uint16_t *at = doubtful; at < doubtful + count; at++)
        gv_shortlist_add(list, (uint32_t)(first + *at), estimates[*at] * (1 / UNIT_SCORE), margin);
}

static bool search_slab(void *state, size_t task, size_t worker, gv_error *error) {
    (void)error;
    const batch *self = state;
    size_t first = task * TASK_QUERIES, end = task_end(self, task), codes = 2 * self->pairs;
    gv_shortlist *lists = self->shortlists + worker * TASK_QUERIES;
    _Alignas(GV_CACHE_LINE) int32_t estimates[GV_QUERY_GROUP * GV_TILE_ROWS];
    for (size_t q = first; q < end; q++)
        gv_shortlist_start(&lists[q - first], &self->queries[q], &self->slab);
    for (size_t t = 0; t < self->tile_count; t++) {
        for (size_t group = first; group < end; group += GV_QUERY_GROUP) {
            self->slab.kernels->score_group(
                self->row_codes + t * GV_TILE_ROWS * codes, self->tiles[t].offsets,
                self->query_codes + group * codes, self->pairs, estimates);
            for (size_t q = group; q < gv_min_size(group + GV_QUERY_GROUP, end); q++)
                if (self->queries[q].norm > 0)
                    sift(self, q, &lists[q - first], t, estimates + (q - group) * GV_TILE_ROWS);
        }
    }
    for (size_t q = first; q < end; q++)
        gv_shortlist_settle(&lists[q - first]);
    return true;
}

static bool finish_queries(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const batch *self = state;
    gv_query_finish(&self->queries[task], self->slab.model);
    return true;
}

static bool run(batch *self, size_t threads, const gv_cancel *cancel, gv_error *error) {
    size_t rows = self->slab.model->vectors.rows, slab_rows = self->tile_count * GV_TILE_ROWS;
    size_t tasks = (self->query_count + TASK_QUERIES - 1) / TASK_QUERIES;
    if (!gv_run_tasks(pack_queries, self, tasks, threads, cancel, error))
        return false;
    for (; self->slab.first < rows; self->slab.first += slab_rows) {
        self->tile_count =
            (gv_min_size(rows - self->slab.first, slab_rows) + GV_TILE_ROWS - 1) / GV_TILE_ROWS;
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
    batch self = {
        .slab = {.model = model, .penalties = penalties, .kernels = &means->kernels->search},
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
        (self.slab.norms = gv_alloc(self.tile_count * GV_TILE_ROWS, sizeof(double), error)) &&
        (self.shortlists = gv_alloc(gv_min_size(threads * TASK_QUERIES, count + TASK_QUERIES),
                                    sizeof *self.shortlists, error)) &&
        run(&self, threads, means->cancel, error);
    free(self.query_codes);
    free(self.query_errors);
    free(self.tiles);
    free(self.row_codes);
    free(self.slab.norms);
    free(self.shortlists);
    return ok;
}
