/*
 * With unit vectors q = q' + a and x = x' + b, where q' and x' are the rounded ones,
 *
 *     |q.x - q'.x'| = |q.b + a.x'| <= |b| + |a| (1 + |b|)
 *
 * by Cauchy and Schwarz. Both |a| and |b| are measured, and q'.x' is summed in integers.
 */
#include "search/search_index.h"

#include <math.h>

#include "base/limits.h"
#include "base/workers.h"
#include "linalg/vector.h"

enum { TASK_BYTES = 2 << 20 }; /* of codes: less is not worth a thread */

/* Covers the few float32 roundings in a bound, each under 2e-7. */
#define FLOAT_SLACK 2e-6F

/* How a model's tiles are dealt out as tasks. */
typedef struct {
    size_t pairs, tiles, tiles_a_task, tasks, threads;
} plan;

static plan plan_for(const gv_model *model, const gv_search_means *means) {
    plan self = {.pairs = gv_pair_count(gv_max_size(model->vectors.dim, 1)),
                 .tiles = (model->vectors.rows + GV_TILE_ROWS - 1) / GV_TILE_ROWS};
    self.tiles_a_task = gv_max_size(TASK_BYTES / (2 * self.pairs * GV_TILE_ROWS), 1);
    self.tasks = (self.tiles + self.tiles_a_task - 1) / self.tiles_a_task;
    self.threads = self.tasks > 1 ? gv_min_size(gv_thread_count(means->threads), self.tasks) : 1;
    return self;
}

typedef struct {
    const gv_matrix *vectors;
    gv_search_index *index;
    plan plan;
} builder;

static void index_row(const builder *self, size_t row) {
    gv_search_index *index = self->index;
    const gv_search_kernels *kernels = index->kernels;
    const float *vector = gv_matrix_row(self->vectors, row);
    size_t stride = self->vectors->stride, pairs = self->plan.pairs, width = kernels->panel_rows;
    double norm = index->norms[row] = sqrt(kernels->dot(vector, vector, stride));
    if (norm == 0)
        return;
    int16_t codes[GV_MAX_DIM];
    double scale = INT8_MAX / (double)kernels->peak(vector, stride), step = 1 / (scale * norm);
    index->errors[row] = (float)(kernels->quantize(vector, stride, scale, codes) * step);
    index->steps[row] = (float)step;
    int8_t *to = index->codes + gv_panel_start(row, width, pairs);
    for (size_t pair = 0; pair < pairs; pair++, to += 2 * width) {
        to[0] = (int8_t)codes[2 * pair];
        to[1] = (int8_t)codes[2 * pair + 1];
    }
}

static bool index_rows(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const builder *self = state;
    size_t rows = self->plan.tiles_a_task * GV_TILE_ROWS;
    for (size_t row = task * rows; row < gv_min_size((task + 1) * rows, self->vectors->rows); row++)
        index_row(self, row);
    return true;
}

gv_search_index *gv_search_index_new(const gv_model *model, const gv_search_means *means,
                                     gv_error *error) {
    gv_search_index *index = gv_alloc(1, sizeof *index, error);
    if (!index)
        return NULL;
    builder self = {&model->vectors, index, plan_for(model, means)};
    size_t rows = self.plan.tiles * GV_TILE_ROWS;
    index->kernels = &means->kernels->search;
    index->bytes = rows * (2 * self.plan.pairs + 2 * sizeof(float) + sizeof(double));
    if ((index->codes = gv_alloc_aligned(rows, 2 * self.plan.pairs, error)) &&
        (index->steps = gv_alloc(rows, sizeof *index->steps, error)) &&
        (index->errors = gv_alloc(rows, sizeof *index->errors, error)) &&
        (index->norms = gv_alloc(rows, sizeof *index->norms, error)) &&
        gv_run_tasks(index_rows, &self, self.plan.tasks, self.plan.threads, means->cancel, error))
        return index;
    gv_search_index_free(index);
    return NULL;
}

void gv_search_index_free(void *index) {
    gv_search_index *self = index;
    if (!self)
        return;
    free(self->codes);
    free(self->steps);
    free(self->errors);
    free(self->norms);
    free(self);
}

typedef struct {
    const gv_model *model;
    const gv_search_index *index;
    plan plan;
    int16_t *codes;  /* of the query */
    float error;     /* |a| */
    gv_query *parts; /* by worker: the answer over the rows that it has scanned */
} scan;

static void rescore(const scan *self, gv_query *query, size_t row) {
    const gv_matrix *vectors = &self->model->vectors;
    double norm = self->index->norms[row];
    if (norm == 0 || row == query->skip)
        return;
    double dot =
        self->index->kernels->dot(query->vector, gv_matrix_row(vectors, row), vectors->stride);
    gv_query_offer(query, self->model,
                   (gv_hit){gv_cosine_of(dot, query->norm, norm), (uint32_t)row});
}

static void scan_tile(const scan *self, gv_query *query, size_t first) {
    const gv_search_index *index = self->index;
    int32_t scores[GV_TILE_ROWS];
    float least[GV_TILE_ROWS], most[GV_TILE_ROWS];
    for (size_t row = first; row < first + GV_TILE_ROWS; row += GV_CACHE_LINE / sizeof(float)) {
        __builtin_prefetch(&index->steps[row]);
        __builtin_prefetch(&index->errors[row]);
    }
    index->kernels->score_one(index->codes + first * 2 * self->plan.pairs, self->codes,
                              self->plan.pairs, scores);
    float bar = (float)query->bar, query_error = self->error;
    int reached = 0;
    for (size_t i = 0; i < GV_TILE_ROWS; i++) {
        float estimate = (float)scores[i] * index->steps[first + i] * (float)(1 / GV_UNIT_CODE);
        float margin = index->errors[first + i] * (1 + query_error) + (query_error + FLOAT_SLACK);
        least[i] = estimate - margin;
        most[i] = estimate + margin;
        reached |= most[i] >= bar;
    }
    for (size_t i = 0; reached && i < GV_TILE_ROWS; i++) {
        if (!query->hits && least[i] > bar)
            query->above += index->steps[first + i] > 0 && first + i != query->skip;
        else if (most[i] >= query->bar)
            rescore(self, query, first + i);
    }
}

static bool scan_tiles(void *state, size_t task, size_t worker, gv_error *error) {
    (void)error;
    const scan *self = state;
    gv_query part = self->parts[worker]; /* a copy, so that workers share no cache line */
    size_t end = gv_min_size((task + 1) * self->plan.tiles_a_task, self->plan.tiles);
    for (size_t tile = task * self->plan.tiles_a_task; tile < end; tile++)
        scan_tile(self, &part, tile * GV_TILE_ROWS);
    self->parts[worker] = part;
    return true;
}

static void merge_parts(const scan *self, gv_query *query) {
    *query = self->parts[0];
    for (const gv_query *part = self->parts + 1; part < self->parts + self->plan.threads; part++) {
        query->above += part->above;
        for (size_t i = 0; i < part->found; i++)
            gv_query_offer(query, self->model, part->hits[i]);
    }
    gv_query_finish(query, self->model);
}

bool gv_search_one(const gv_model *model, const gv_search_index *index, gv_query *query,
                   const gv_search_means *means, gv_error *error) {
    if (query->norm == 0)
        return true;
    scan self = {.model = model, .index = index, .plan = plan_for(model, means)};
    /* Each further worker has a heap of its own, which must not outgrow its share of the rows. */
    if (query->k * self.plan.threads > model->vectors.rows)
        self.plan.threads = 1;
    size_t threads = self.plan.threads, stride = model->vectors.stride;
    gv_hit *heaps = gv_alloc((threads - 1) * query->k, sizeof *heaps, error);
    bool ok = heaps && (self.parts = gv_alloc(threads, sizeof *self.parts, error)) &&
              (self.codes = gv_alloc(stride, sizeof *self.codes, error));
    if (ok) {
        double scale = GV_UNIT_CODE / query->norm;
        self.error = (float)(index->kernels->quantize(query->vector, stride, scale, self.codes) /
                             GV_UNIT_CODE);
        for (size_t worker = 0; worker < threads; worker++) {
            self.parts[worker] = *query;
            if (worker > 0 && query->hits)
                self.parts[worker].hits = heaps + (worker - 1) * query->k;
        }
        ok = gv_run_tasks(scan_tiles, &self, self.plan.tasks, threads, means->cancel, error);
    }
    if (ok)
        merge_parts(&self, query);
    free(heaps);
    free(self.parts);
    free(self.codes);
    return ok;
}
