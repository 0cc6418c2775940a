#include "sqlite/tables/vectors_search.h"

#include "model/model_subset.h"
#include "sqlite/plumbing/stored_cache.h"

typedef struct gv_search_subset {
    gv_model model;
    gv_search_index *index; /* NULL until it is needed */
} subset;

static void release_subset(void *object) {
    subset *self = object;
    gv_model_free(&self->model);
    gv_search_index_free(self->index);
    free(self);
}

/* The distinct rows of a list of words, as the keys of a table and in an array. */
typedef struct {
    gv_string_table seen;
    uint32_t *rows;
    size_t capacity;
} row_set;

static bool add_listed(row_set *set, const gv_searcher *searcher, sqlite3_stmt *list,
                       gv_error *error) {
    enum { WORD, IS_NESTED };
    gv_value item[2];
    uint32_t row = GV_NO_ID, id;
    if (!gv_sql_columns(list, item, GV_COUNT(item), error))
        return false;
    if (item[IS_NESTED].integer)
        return gv_fail(error, "option 'among' must be an array of words, but it holds %.*s",
                       GV_SHOW(item[WORD].bytes));
    if (item[WORD].type != GV_NULL &&
        !gv_model_find(searcher->model, item[WORD].bytes, &row, searcher->means.cancel, error))
        return false;
    if (row == GV_NO_ID)
        return true;
    if (!gv_string_table_add(&set->seen, GV_KEY(row), &id, error) ||
        !GV_RESERVE(set->rows, set->capacity, set->seen.count, error))
        return false;
    set->rows[id] = row;
    return true;
}

static subset *new_subset(sqlite3 *db, const gv_searcher *searcher, const char *among,
                          gv_error *error) {
    row_set set = {0};
    gv_value json = gv_text_of(among);
    sqlite3_stmt *list =
        gv_sql_prepare(db, error,
                       "SELECT CAST(value AS TEXT), type NOT IN ('text', 'integer', 'real', 'null')"
                       " FROM json_each(?1)");
    bool ok = list && gv_sql_bind(list, &json, 1, error);
    while (ok && gv_sql_step(list, error))
        ok = add_listed(&set, searcher, list, error);
    sqlite3_finalize(list);
    subset *self = gv_failed(error) ? NULL : gv_alloc(1, sizeof *self, error);
    if (self && !gv_model_select(&self->model, searcher->model, set.rows, set.seen.count, error)) {
        release_subset(self);
        self = NULL;
    }
    gv_string_table_free(&set.seen);
    free(set.rows);
    return self;
}

static subset *open_subset(const gv_call *call, const gv_searcher *searcher, const char *among,
                           gv_error *error) {
    static const char kind = 0;
    const gv_stored *table = searcher->table;
    char *key = sqlite3_mprintf("%Q %Q %lld %s", table->name.schema, table->name.name,
                                (long long)table->generation, among);
    subset *self = NULL;
    if (!key)
        (void)gv_fail_memory(error);
    else if (!(self = gv_scope_find(call->scope, &kind, gv_str_of(key))))
        self = gv_scope_keep(call->scope, &kind, gv_str_of(key),
                             new_subset(call->db, searcher, among, error), release_subset, error);
    sqlite3_free(key);
    return self;
}

bool gv_arg_searcher(const gv_call *call, int index, const char *among, int64_t threads,
                     gv_searcher *searcher, gv_error *error) {
    *searcher = (gv_searcher){.means = {gv_kernels_choose(error), threads, call->cancel}};
    if (!searcher->means.kernels ||
        !(searcher->table = gv_arg_stored(call, index, &gv_vectors_kind, error)) ||
        !(searcher->model = gv_vectors_model(searcher->table, error)) ||
        (among && !(searcher->among = open_subset(call, searcher, among, error))))
        return false;
    searcher->candidates = among ? &searcher->among->model : searcher->model;
    return true;
}

uint32_t gv_searcher_candidate(const gv_searcher *searcher, uint32_t row) {
    return gv_string_table_find(&searcher->candidates->words, searcher->model->words.strings[row]);
}

/* One thread builds it, which takes a small part of the time that loading the model took. */
static void *load_index(gv_stored *table, size_t *bytes, gv_error *error) {
    gv_search_means means = {gv_kernels_choose(error), 1, &table->scope->cancel};
    const gv_model *model = means.kernels ? gv_vectors_model(table, error) : NULL;
    gv_search_index *index = model ? gv_search_index_new(model, &means, error) : NULL;
    if (index)
        *bytes = index->bytes;
    return index;
}

bool gv_searcher_answer(const gv_searcher *searcher, gv_query *query, gv_error *error) {
    static const gv_cache_kind kind = {load_index, gv_search_index_free};
    subset *among = searcher->among;
    if (among && !among->index)
        among->index = gv_search_index_new(&among->model, &searcher->means, error);
    const gv_search_index *index =
        among ? among->index : gv_cache_get(searcher->table, &kind, error);
    return index && gv_search_one(searcher->candidates, index, query, &searcher->means, error);
}
