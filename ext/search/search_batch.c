/*
 * The model is taken a slab of rows at a time. Threads first share out the rounding of the slab,
 * and then the queries, so no rounded copy of the model is kept and no answer needs merging.
 */
#include "search/search_batch.h"

#include "base/workers.h"
#include "search/search_slab.h"

enum {
    SLAB_VALUES = 1 << 20, /* for each thread, so that a slab's floats stay in the outer cache */
    MOST_SLAB_THREADS = 8, /* a larger slab would make tasks too long to interrupt */
    TASK_QUERIES = 8 * GV_QUERY_GROUP,
};

/*
 * One exact score costs what bytes save on ROWS_A_SCORE estimates, and bytes ask for about
 * SCORES_A_HIT. Vectors that are all much alike ask for far more, which a short first slab shows.
 */
enum { ROWS_A_SCORE = 64, SCORES_A_HIT = 8, TRIAL_TILES = 2 };

typedef struct {
    gv_slab slab;
    gv_query *queries;
    size_t query_count;
    size_t tile_count;        /* of the slab */
    gv_shortlist *shortlists; /* TASK_QUERIES for each worker */
} batch;

static size_t task_end(const batch *self, size_t task) {
    return gv_min_size((task + 1) * TASK_QUERIES, self->query_count);
}

static bool round_queries(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const batch *self = state;
    for (size_t q = task * TASK_QUERIES; q < task_end(self, task); q++)
        gv_slab_round_query(&self->slab, q, &self->queries[q]);
    return true;
}

static bool round_tile(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    gv_slab_round_tile(&((const batch *)state)->slab, task);
    return true;
}

static int32_t threshold(double score) {
    double estimate = score * GV_UNIT_SCORE;
    return estimate > GV_NO_SCORE ? (int32_t)estimate : GV_NO_SCORE;
}

/* Brings query `q` up to date with a tile, given its estimates of the tile's rows. */
static void sift(const batch *self, size_t q, gv_shortlist *list, size_t tile_index,
                 int32_t *estimates) {
    const gv_slab *slab = &self->slab;
    const gv_slab_tile *tile = &slab->tiles[tile_index];
    gv_query *query = &self->queries[q];
    size_t first = slab->rows.first + tile_index * GV_TILE_ROWS;
    if (query->skip - first < GV_TILE_ROWS)
        estimates[query->skip - first] = GV_NO_SCORE;
    double margin = gv_slab_margin(slab, q, tile->worst_error);
    uint16_t doubtful[GV_TILE_ROWS];
    size_t count = slab->rows.kernels->select(
        estimates, threshold(list->bar - margin),
        query->hits ? INT32_MAX : threshold(list->bar + margin), doubtful, &query->above);
    for (const uint16_t *at = doubtful; at < doubtful + count; at++)
        gv_shortlist_add(list, (uint32_t)(first + *at), estimates[*at] * (1 / GV_UNIT_SCORE),
                         gv_slab_margin(slab, q, tile->errors[*at]));
}

static bool search_slab(void *state, size_t task, size_t worker, gv_error *error) {
    (void)error;
    const batch *self = state;
    size_t first = task * TASK_QUERIES, end = task_end(self, task);
    gv_shortlist *lists = self->shortlists + worker * TASK_QUERIES;
    _Alignas(GV_CACHE_LINE) int32_t estimates[GV_QUERY_GROUP * GV_TILE_ROWS];
    for (size_t q = first; q < end; q++)
        gv_shortlist_start(&lists[q - first], &self->queries[q], &self->slab.rows);
    for (size_t t = 0; t < self->tile_count; t++) {
        for (size_t group = first; group < end; group += GV_QUERY_GROUP) {
            gv_slab_estimate(&self->slab, t, group, estimates);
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
    gv_query_finish(&self->queries[task], self->slab.rows.model);
    return true;
}

/* A query that counts has its bar among the mass of the rows, where a wide margin holds too many.
 */
static bool bytes_pay(const batch *self) {
    const gv_matrix *vectors = &self->slab.rows.model->vectors;
    if (!self->slab.rows.kernels->score_bytes || vectors->dim > GV_MOST_BYTE_DIM)
        return false;
    size_t hits = 0, scored = 0;
    for (const gv_query *query = self->queries; query < self->queries + self->query_count;
         query++) {
        if (!query->hits)
            return false;
        hits += query->k;
        scored += query->scored;
    }
    return gv_max_size(hits * SCORES_A_HIT, scored) <=
           self->query_count * vectors->rows / ROWS_A_SCORE;
}

static bool run(batch *self, size_t most_tiles, size_t threads, const gv_cancel *cancel,
                gv_error *error) {
    gv_slab *slab = &self->slab;
    size_t rows = slab->rows.model->vectors.rows;
    size_t tasks = (self->query_count + TASK_QUERIES - 1) / TASK_QUERIES;
    for (; slab->rows.first < rows; slab->rows.first += self->tile_count * GV_TILE_ROWS) {
        bool starting = slab->rows.first == 0;
        if (starting || (slab->in_bytes && !bytes_pay(self))) {
            slab->in_bytes = bytes_pay(self);
            if (!gv_run_tasks(round_queries, self, tasks, threads, cancel, error))
                return false;
        }
        size_t left = (rows - slab->rows.first + GV_TILE_ROWS - 1) / GV_TILE_ROWS;
        self->tile_count = gv_min_size(left, most_tiles);
        if (starting && slab->in_bytes)
            self->tile_count = gv_min_size(self->tile_count, TRIAL_TILES);
        if (!gv_run_tasks(round_tile, self, self->tile_count, threads, cancel, error) ||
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
    size_t tiles = (slab_rows + GV_TILE_ROWS - 1) / GV_TILE_ROWS;
    batch self = {
        .slab.rows = {.model = model, .penalties = penalties, .kernels = &means->kernels->search},
        .queries = queries,
        .query_count = count};
    bool ok = gv_slab_init(&self.slab, tiles, count, error) &&
              (self.shortlists = gv_alloc(gv_min_size(threads * TASK_QUERIES, count + TASK_QUERIES),
                                          sizeof *self.shortlists, error)) &&
              run(&self, tiles, threads, means->cancel, error);
    gv_slab_free(&self.slab);
    free(self.shortlists);
    return ok;
}
