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

static void *new_mark(gv_stored *table, size_t *bytes, gv_error *error) {
    (void)table;
    *bytes = 1;
    return gv_alloc(1, 1, error);
}

/* Says that a table has had its first query. */
static const gv_cache_kind QUERIED = {new_mark, free};

/*
 * Clearing the memory for the blocks takes a third of the time of loading them, and many programs
 * ask only once. So the first query of a model that is not small scans them as it reads them.
 */
static bool is_first_query(gv_stored *table, size_t dim, gv_error *error) {
    bool large = false;
    return !gv_cache_find(table, &INDEX) && !gv_cache_find(table, &QUERIED) &&
           gv_blocks_reach(table, dim, SMALL_BYTES / sizeof(float), &large, error) && large &&
           gv_cache_get(table, &QUERIED, error);
}

static bool is_worth_loading(size_t reads, const gv_doubts *doubts, size_t dim) {
    return (reads + doubts->count) * ROWS_A_READ > doubts->scanned ||
           (reads > 0 && doubts->scanned * dim * sizeof(float) < SMALL_BYTES);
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

/* Adds the reads that count to `*reads`. */
static bool settle_by_rows(gv_stored *table, const gv_doubts *doubts, gv_query *query, size_t dim,
                           size_t *reads, gv_model *read, gv_error *error) {
    gv_matrix vector;
    bool ok = gv_matrix_init(&vector, 1, dim, error);
    size_t settled = 0;
    while (ok && settled < doubts->count && gv_doubt_matters(&doubts->rows[settled], query))
        ok = offer_row(table, doubts->rows[settled++].id, query, &vector, read, error);
    gv_matrix_free(&vector);
    gv_query_finish(query, read);
    if (settled * ROWS_A_FREE_READ > doubts->scanned)
        *reads += settled;
    return ok;
}

static const gv_model *settle_by_model(gv_stored *table, const gv_doubts *doubts, gv_query *query,
                                       size_t dim, const gv_search_means *means, gv_error *error) {
    const gv_model *model = gv_vectors_model(table, error);
    if (!model)
        return NULL;
    bool agree =
        model->vectors.rows == doubts->scanned && (doubts->count == 0 || model->vectors.dim == dim);
    return (agree || disagree(table, error)) && gv_doubts_settle(doubts, model, query, means, error)
               ? model
               : NULL;
}

const gv_model *gv_vectors_answer(gv_stored *table, gv_query *query, size_t dim,
                                  const gv_search_means *means, gv_model *read, gv_error *error) {
    gv_doubts doubts = {0};
    cached_index none = {0}, *self = &none;
    size_t stored_dim;
    bool ok;
    if (is_first_query(table, dim, error))
        ok = gv_vectors_dim(table, &stored_dim, error) &&
             (stored_dim == dim || disagree(table, error)) &&
             gv_search_doubts_in_passing(gv_blocks_each, table, dim, query, means, &doubts, error);
    else
        ok = !gv_failed(error) && (self = gv_cache_get(table, &INDEX, error)) &&
             (self->index.count == 0 || self->index.dim == dim || disagree(table, error)) &&
             gv_search_doubts(&self->index, query, means, &doubts, error);
    const gv_model *model = NULL;
    /* The rows that an unfinished INSERT has displaced cannot be read by their rowids. */
    if (ok && (gv_vectors_loaded(table) || table->reads_past ||
               is_worth_loading(self->reads, &doubts, dim)))
        model = settle_by_model(table, &doubts, query, dim, means, error);
    else if (ok && settle_by_rows(table, &doubts, query, dim, &self->reads, read, error))
        model = read;
    free(doubts.rows);
    return model;
}
