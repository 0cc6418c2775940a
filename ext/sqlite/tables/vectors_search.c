#include "sqlite/tables/vectors_search.h"

#include "model/model_subset.h"
#include "sqlite/plumbing/stored_cache.h"

/*
 * A statement keeps its earlier lists up to this size and number, so that rows which alternate
 * between a few, such as the nouns of each gender, copy each once.
 */
enum { MOST_EARLIER_BYTES = 64 << 20, MOST_EARLIER_SUBSETS = 64 };

typedef struct gv_search_subset {
    struct gv_search_subset *earlier;
    char *key;
    gv_model model;
    gv_search_index *index; /* NULL until it is needed */
} subset;

/* With all the earlier ones. */
static void release_subset(subset *self) {
    for (subset *earlier; self; self = earlier) {
        earlier = self->earlier;
        gv_model_free(&self->model);
        gv_search_index_free(self->index);
        sqlite3_free(self->key);
        free(self);
    }
}

static void release_subsets(void *latest) {
    release_subset(*(subset **)latest);
    free(latest);
}

static void trim_subsets(subset **link) {
    for (size_t bytes = 0, count = 0; *link; link = &(*link)->earlier) {
        const subset *at = *link;
        bytes += gv_model_bytes(&at->model) + (at->index ? at->index->bytes : 0) + strlen(at->key);
        /* One stays whatever its size, or two large lists would be copied for every row. */
        if (++count > MOST_EARLIER_SUBSETS || (count > 1 && bytes > MOST_EARLIER_BYTES))
            break;
    }
    release_subset(*link);
    *link = NULL;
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
    subset **latest = gv_scope_find(call->scope, &kind, gv_str_of(""));
    if (!latest &&
        !(latest = gv_scope_keep(call->scope, &kind, gv_str_of(""),
                                 gv_alloc(1, sizeof(subset *), error), release_subsets, error)))
        return NULL;
    char *key = sqlite3_mprintf("%Q %Q %lld %s", table->name.schema, table->name.name,
                                (long long)table->generation, among);
    if (!key) {
        (void)gv_fail_memory(error);
        return NULL;
    }
    subset **link = latest;
    while (*link && strcmp((*link)->key, key) != 0)
        link = &(*link)->earlier;
    subset *self = *link;
    if (self) {
        *link = self->earlier;
        sqlite3_free(self->key);
    } else {
        trim_subsets(latest);
        self = new_subset(call->db, searcher, among, error);
    }
    if (!self) {
        sqlite3_free(key);
        return NULL;
    }
    self->key = key;
    self->earlier = *latest;
    return *latest = self;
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
