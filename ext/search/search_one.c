#include "search/search_one.h"

#include <math.h>

#include "base/sort.h"
#include "base/workers.h"
#include "linalg/vector.h"

enum { TASK_BYTES = 2 << 20 }; /* of tiles: less is not worth a thread */
enum { ROWS_AHEAD = 4 };       /* by which prefetching leads the exact scores */

/* What one worker has learnt from the tiles that it has scanned. */
typedef struct {
    _Alignas(GV_CACHE_LINE) gv_query leaders; /* by the least that they may score */
    gv_doubts doubts;
} share;

typedef struct {
    const gv_search_index *index; /* NULL if the tiles only pass by */
    size_t dim;
    const gv_search_kernels *kernels;
    size_t tiles_a_task;
    int16_t *codes; /* of the query, as score_one takes them */
    int32_t excess; /* what GV_BYTE_ZERO adds to each sum */
    float error;    /* |a| of search_tile.h */
    share *shares;
    size_t workers;
    gv_hit *heaps; /* of their leaders */
} scan;

static void drop_overtaken(gv_doubts *doubts, double bar) {
    size_t kept = 0;
    for (size_t i = 0; i < doubts->count; i++) {
        doubts->rows[kept] = doubts->rows[i];
        kept += doubts->rows[i].most >= bar;
    }
    doubts->count = kept;
}

static bool scan_tile(const scan *self, const gv_tile *tile, size_t first, share *part,
                      gv_error *error) {
    gv_query *leaders = &part->leaders;
    gv_doubts *doubts = &part->doubts;
    doubts->scanned += tile->rows;
    int32_t sums[GV_TILE_ROWS];
    float least[GV_TILE_ROWS], most[GV_TILE_ROWS];
    for (size_t row = 0; row < GV_TILE_ROWS; row += GV_CACHE_LINE / sizeof(float)) {
        __builtin_prefetch(&tile->steps[row]);
        __builtin_prefetch(&tile->errors[row]);
    }
    self->kernels->score_one(tile->codes, self->codes, gv_quad_count(self->dim), sums);
    float bar = (float)leaders->bar, query_error = self->error;
    int reached = 0;
    for (size_t i = 0; i < GV_TILE_ROWS; i++) {
        float estimate =
            (float)(sums[i] - self->excess) * tile->steps[i] * (float)(1 / GV_UNIT_CODE);
        float margin = tile->errors[i] * (1 + query_error) + (query_error + GV_FLOAT_SLACK);
        least[i] = estimate - margin;
        most[i] = estimate + margin;
        reached |= most[i] >= bar;
    }
    if (!reached || !GV_RESERVE(doubts->rows, doubts->capacity, doubts->count + tile->rows, error))
        return !reached;
    if (!leaders->hits) { /* half the rows may lie on either side, so it does not branch */
        size_t count = doubts->count, above = 0;
        for (uint32_t i = 0; i < tile->rows; i++) {
            bool real = tile->steps[i] > 0, sure = least[i] > bar;
            doubts->rows[count] = (gv_doubt){most[i], (uint32_t)first + i, tile->ids[i]};
            count += real & !sure & (most[i] >= bar);
            above += real & sure;
        }
        doubts->count = count;
        leaders->above += (int64_t)above;
        return true;
    }
    for (uint32_t i = 0; i < tile->rows; i++) {
        if (most[i] >= leaders->bar && tile->steps[i] > 0) {
            uint32_t row = (uint32_t)first + i;
            doubts->rows[doubts->count++] = (gv_doubt){most[i], row, tile->ids[i]};
            gv_query_offer(leaders, NULL, (gv_hit){least[i], row});
        }
    }
    return true;
}

static bool scan_tiles(void *state, size_t task, size_t worker, gv_error *error) {
    const scan *self = state;
    size_t end = gv_min_size((task + 1) * self->tiles_a_task, self->index->count);
    const gv_index_entry *entries = self->index->entries;
    for (size_t at = task * self->tiles_a_task; at < end; at++)
        if (!scan_tile(self, entries[at].tile, entries[at].first, &self->shares[worker], error))
            return false;
    return true;
}

static void round_query(scan *self, const gv_query *query, size_t stride) {
    double scale = GV_UNIT_CODE / query->norm;
    self->error =
        (float)(self->kernels->quantize(query->vector, stride, scale, self->codes) / GV_UNIT_CODE);
    for (size_t i = 0; i < stride; i++)
        self->excess += GV_BYTE_ZERO * self->codes[i];
    for (int16_t *quad = self->codes; quad < self->codes + stride; quad += 4) {
        int16_t second = quad[1];
        quad[1] = quad[2];
        quad[2] = second;
    }
}

/* Moves what the other workers found to the first. */
static bool merge_shares(share *shares, size_t count, gv_error *error) {
    gv_doubts *doubts = &shares->doubts;
    for (const share *part = shares + 1; part < shares + count; part++) {
        shares->leaders.above += part->leaders.above;
        doubts->scanned += part->doubts.scanned;
        for (size_t i = 0; i < part->leaders.found; i++)
            gv_query_offer(&shares->leaders, NULL, part->leaders.hits[i]);
        if (!GV_RESERVE(doubts->rows, doubts->capacity, doubts->count + part->doubts.count, error))
            return false;
        for (size_t i = 0; i < part->doubts.count; i++)
            doubts->rows[doubts->count++] = part->doubts.rows[i];
    }
    return true;
}

static int likeliest_first(const void *left, const void *right) {
    const gv_doubt *a = left, *b = right;
    return (a->most < b->most) - (a->most > b->most);
}

/* The scan needs finishing even after a failure. */
static bool start_scan(scan *self, const gv_query *query, size_t workers, gv_error *error) {
    size_t stride = (self->dim + GV_ROW_ALIGNMENT - 1) / GV_ROW_ALIGNMENT * GV_ROW_ALIGNMENT;
    if (!(self->heaps = gv_alloc(workers * query->k, sizeof *self->heaps, error)) ||
        !(self->codes = gv_alloc(stride, sizeof *self->codes, error)) ||
        !(self->shares = gv_alloc_aligned(workers, sizeof *self->shares, error)))
        return false;
    round_query(self, query, stride);
    for (; self->workers < workers; self->workers++) {
        gv_query *leaders = &self->shares[self->workers].leaders;
        *leaders = *query;
        leaders->hits = query->hits ? self->heaps + self->workers * query->k : NULL;
    }
    return true;
}

static bool finish_scan(scan *self, bool ok, gv_query *query, gv_doubts *doubts,
                        const gv_cancel *cancel, gv_error *error) {
    ok = ok && merge_shares(self->shares, self->workers, error);
    if (self->shares) {
        *doubts = self->shares->doubts;
        query->above = self->shares->leaders.above;
        if (query->hits)
            drop_overtaken(doubts, self->shares->leaders.bar);
        for (size_t worker = 1; worker < self->workers; worker++)
            free(self->shares[worker].doubts.rows);
    }
    free(self->heaps);
    free(self->codes);
    free(self->shares);
    return ok && (!query->hits || doubts->count == 0 ||
                  gv_sort(doubts->rows, doubts->count, sizeof *doubts->rows, likeliest_first,
                          cancel, error));
}

bool gv_search_doubts(const gv_search_index *index, gv_query *query, const gv_search_means *means,
                      gv_doubts *doubts, gv_error *error) {
    doubts->scanned = gv_index_rows(index);
    if (query->norm == 0 || index->count == 0)
        return true;
    scan self = {.index = index,
                 .dim = index->dim,
                 .kernels = &means->kernels->search,
                 .tiles_a_task = gv_max_size(TASK_BYTES / gv_tile_bytes(index->dim), 1)};
    size_t tasks = (index->count + self.tiles_a_task - 1) / self.tiles_a_task;
    size_t threads = tasks > 1 ? gv_min_size(gv_thread_count(means->threads), tasks) : 1;
    /* Each worker has a heap of its own, which must not outgrow its share of the rows. */
    if (query->k * threads > gv_index_rows(index))
        threads = 1;
    bool ok = start_scan(&self, query, threads, error) &&
              gv_run_tasks(scan_tiles, &self, tasks, threads, means->cancel, error);
    return finish_scan(&self, ok, query, doubts, means->cancel, error);
}

static bool scan_passing_tile(void *state, const gv_tile *tile, gv_error *error) {
    const scan *self = state;
    return scan_tile(self, tile, self->shares->doubts.scanned, self->shares, error);
}

bool gv_search_doubts_in_passing(gv_tile_source *each_tile, void *source, size_t dim,
                                 gv_query *query, const gv_search_means *means, gv_doubts *doubts,
                                 gv_error *error) {
    scan self = {.dim = dim, .kernels = &means->kernels->search};
    bool ok =
        start_scan(&self, query, 1, error) && each_tile(source, scan_passing_tile, &self, error);
    return finish_scan(&self, ok, query, doubts, means->cancel, error);
}

bool gv_doubts_settle(const gv_doubts *doubts, const gv_model *model, gv_query *query,
                      const gv_search_means *means, gv_error *error) {
    const gv_search_kernels *kernels = &means->kernels->search;
    const gv_matrix *vectors = &model->vectors;
    for (size_t i = 0; i < doubts->count && gv_doubt_matters(&doubts->rows[i], query); i++) {
        if (!gv_proceed_at(means->cancel, i, error))
            return false;
        if (i + ROWS_AHEAD < doubts->count)
            gv_matrix_prefetch(vectors, doubts->rows[i + ROWS_AHEAD].row);
        const float *vector = gv_matrix_row(vectors, doubts->rows[i].row);
        double cosine =
            gv_cosine_of(kernels->dot(query->vector, vector, vectors->stride), query->norm,
                         sqrt(kernels->dot(vector, vector, vectors->stride)));
        gv_query_offer(query, model, (gv_hit){cosine, doubts->rows[i].row});
    }
    gv_query_finish(query, model);
    return true;
}
