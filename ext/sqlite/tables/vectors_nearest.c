#include "sqlite/tables/vectors_nearest.h"

#include "linalg/vector.h"
#include "search/search_one.h"
#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/tables/vectors_blocks.h"
#include "sqlite/tables/vectors_model.h"

/*
 * When to load the whole model after all. Reading one row takes as long as loading ROWS_A_READ, so
 * it is loaded once the reads have cost as much. A query's reads are not counted if they are under
 * one for every ROWS_A_FREE_READ rows, and so small beside its scan. A model of under SMALL_BYTES
 * scans so fast that any read shows, and is loaded for its second query.
 */
enum { ROWS_A_READ = 4, ROWS_A_FREE_READ = 4096, SMALL_BYTES = 32 << 20 };

typedef struct {
    gv_search_index index;
    size_t reads;
} cached_index;

static void release_index(void *cached) {
    gv_index_free(&((cached_index *)cached)->index);
    free(cached);
}

static void *load_index(gv_stored *table, size_t *bytes, gv_error *error) {
    cached_index *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    if (!gv_blocks_load(table, &self->index, error)) {
        release_index(self);
        return NULL;
    }
    *bytes = self->index.bytes;
    return self;
}

static const gv_cache_kind INDEX = {load_index, release_index};

bool gv_vectors_searched_rows(gv_stored *table, size_t *rows, gv_error *error) {
    const cached_index *self = gv_cache_get(table, &INDEX, error);
    *rows = self ? gv_index_rows(&self->index) : 0;
    return self != NULL;
}

static bool is_worth_loading(const cached_index *self, size_t doubts) {
    size_t rows = gv_index_rows(&self->index);
    return (self->reads + doubts) * ROWS_A_READ > rows ||
           (self->reads > 0 && rows * self->index.dim * sizeof(float) < SMALL_BYTES);
}

static bool disagree(gv_stored *table, gv_error *error) {
    return gv_stored_damaged(table, error, "its rows and its search blocks differ");
}

static bool offer_row(gv_stored *table, int64_t id, gv_query *query, gv_matrix *vector,
                      gv_model *read, gv_error *error) {
    gv_rows *rows = gv_vectors_scan(table, GV_SCAN_ROWID, gv_integer(id), error);
    bool ok = rows && gv_rows_next(rows, error);
    const gv_value *row = ok ? rows->values + 1 : NULL;
    uint32_t place;
    ok = ok && row[GV_VECTORS_VECTOR].bytes.size == vector->dim * sizeof(float) &&
         gv_string_table_add(&read->words, row[GV_VECTORS_WORD].bytes, &place, error);
    if (ok) {
        memcpy(vector->values, row[GV_VECTORS_VECTOR].bytes.data, vector->dim * sizeof(float));
        gv_query_offer(query, read,
                       (gv_hit){gv_cosine(query->vector, vector->values, vector->dim), place});
    }
    gv_rows_close(rows);
    return ok || (!gv_failed(error) && disagree(table, error));
}

static bool settle_by_rows(gv_stored *table, cached_index *self, const gv_doubts *doubts,
                           gv_query *query, gv_model *read, gv_error *error) {
    gv_matrix vector;
    bool ok = gv_matrix_init(&vector, 1, self->index.dim, error);
    size_t reads = 0;
    while (ok && reads < doubts->count && gv_doubt_matters(&doubts->rows[reads], query))
        ok = offer_row(table, doubts->rows[reads++].id, query, &vector, read, error);
    gv_matrix_free(&vector);
    gv_query_finish(query, read);
    if (reads * ROWS_A_FREE_READ > gv_index_rows(&self->index))
        self->reads += reads;
    return ok;
}

static const gv_model *settle(gv_stored *table, cached_index *self, const gv_doubts *doubts,
                              gv_query *query, const gv_search_means *means, gv_model *read,
                              gv_error *error) {
    /* The rows that an unfinished INSERT has displaced cannot be read by their rowids. */
    if (!gv_vectors_loaded(table) && !table->reads_past && !is_worth_loading(self, doubts->count))
        return settle_by_rows(table, self, doubts, query, read, error) ? read : NULL;
    const gv_model *model = gv_vectors_model(table, error);
    if (!model)
        return NULL;
    bool agree = model->vectors.rows == gv_index_rows(&self->index) &&
                 (doubts->count == 0 || model->vectors.dim == self->index.dim);
    return (agree || disagree(table, error)) && gv_doubts_settle(doubts, model, query, means, error)
               ? model
               : NULL;
}

const gv_model *gv_vectors_answer(gv_stored *table, gv_query *query, size_t dim,
                                  const gv_search_means *means, gv_model *read, gv_error *error) {
    cached_index *self = gv_cache_get(table, &INDEX, error);
    if (!self || (self->index.count > 0 && self->index.dim != dim && !disagree(table, error)))
        return NULL;
    gv_doubts doubts = {0};
    const gv_model *model = gv_search_doubts(&self->index, query, means, &doubts, error)
                                ? settle(table, self, &doubts, query, means, read, error)
                                : NULL;
    free(doubts.rows);
    return model;
}
