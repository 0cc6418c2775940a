#include "sqlite/tables/vectors_search.h"

#include "model/model_subset.h"
#include "search/search_one.h"
#include "sqlite/tables/vectors_nearest.h"

/*
 * A statement keeps its earlier lists up to this size and number, so that rows which alternate
 * between a few, such as the nouns of each gender, copy each once.
 */
enum { MOST_EARLIER_BYTES = 64 << 20, MOST_EARLIER_SUBSETS = 64 };

const gv_option gv_search_options[] = {
    GV_ARRAY_OPTION(gv_search_settings, among, "the words to search", .computed = "all words"),
    GV_THREADS_OPTION(gv_search_settings),
    {0},
};

typedef struct gv_search_subset {
    struct gv_search_subset *earlier;
    char *key;
    gv_model model;
    gv_search_index index; /* empty until it is needed */
} subset;

/* With all the earlier ones. */
static void release_subset(subset *self) {
    for (subset *earlier; self; self = earlier) {
        earlier = self->earlier;
        gv_model_free(&self->model);
        gv_index_free(&self->index);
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
        bytes += gv_model_bytes(&at->model) + at->index.bytes + strlen(at->key);
        /* One stays whatever its size, or two large lists would be copied for every row. */
        if (++count > MOST_EARLIER_SUBSETS || (count > 1 && bytes > MOST_EARLIER_BYTES))
            break;
    }
    release_subset(*link);
    *link = NULL;
}

bool gv_searcher_add_words(const gv_searcher *searcher, const char *option, const char *array,
                           gv_string_table *words, gv_error *error) {
    enum { WORD, IS_NESTED };
    gv_value json = gv_text_of(array), item[2];
    sqlite3_stmt *list =
        gv_sql_prepare(searcher->table->connection->db, error,
                       "SELECT CAST(value AS TEXT), type NOT IN ('text', 'integer', 'real', 'null')"
                       " FROM json_each(?1)");
    bool ok = list && gv_sql_bind(list, &json, 1, error);
    while (ok && gv_sql_step(list, error))
        ok = gv_sql_columns(list, item, GV_COUNT(item), error) &&
             (!item[IS_NESTED].integer ||
              gv_fail(error, "option '%s' must be an array of words, but it holds %.*s", option,
                      GV_SHOW(item[WORD].bytes))) &&
             (item[WORD].type == GV_NULL ||
              gv_vectors_add_word(searcher->table, item[WORD].bytes, words, error));
    sqlite3_finalize(list);
    return !gv_failed(error);
}

static subset *new_subset(const gv_searcher *searcher, const char *among, gv_error *error) {
    gv_string_table words = {0};
    uint32_t *rows = gv_searcher_add_words(searcher, "among", among, &words, error)
                         ? gv_alloc(words.count, sizeof *rows, error)
                         : NULL;
    for (size_t i = 0; rows && i < words.count; i++)
        rows[i] = gv_string_table_find(&searcher->model->words, words.strings[i]);
    subset *self = rows ? gv_alloc(1, sizeof *self, error) : NULL;
    if (self && !gv_model_select(&self->model, searcher->model, rows, words.count, error)) {
        release_subset(self);
        self = NULL;
    }
    gv_string_table_free(&words);
    free(rows);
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
        self = new_subset(searcher, among, error);
    }
    if (!self) {
        sqlite3_free(key);
        return NULL;
    }
    self->key = key;
    self->earlier = *latest;
    return *latest = self;
}

static bool open_table(const gv_call *call, int index, int64_t threads, gv_searcher *searcher,
                       gv_error *error) {
    *searcher = (gv_searcher){.means = {gv_kernels_choose(error), threads, call->cancel}};
    return searcher->means.kernels &&
           (searcher->table = gv_arg_stored(call, index, &gv_vectors_kind, error));
}

static bool load_table(const gv_call *call, const char *among, gv_searcher *searcher,
                       gv_error *error) {
    if (!(searcher->model = gv_vectors_model(searcher->table, error)) ||
        (among && !(searcher->among = open_subset(call, searcher, among, error))))
        return false;
    searcher->dim = searcher->model->vectors.dim;
    searcher->candidates = among ? &searcher->among->model : searcher->model;
    return true;
}

bool gv_arg_searcher(const gv_call *call, int index, const char *among, int64_t threads,
                     gv_searcher *searcher, gv_error *error) {
    return open_table(call, index, threads, searcher, error) &&
           load_table(call, among, searcher, error);
}

bool gv_arg_lazy_searcher(const gv_call *call, int index, const char *among, int64_t threads,
                          gv_searcher *searcher, gv_error *error) {
    return open_table(call, index, threads, searcher, error) &&
           (among || gv_vectors_loaded(searcher->table)
                ? load_table(call, among, searcher, error)
                : gv_vectors_dim(searcher->table, &searcher->dim, error));
}

uint32_t gv_searcher_candidate(const gv_searcher *searcher, uint32_t row) {
    return gv_string_table_find(&searcher->candidates->words, searcher->model->words.strings[row]);
}

bool gv_searcher_vector(const gv_searcher *searcher, gv_str word, gv_matrix *vector,
                        gv_error *error) {
    gv_word_vector found = {0};
    bool ok = gv_matrix_init(vector, 1, searcher->dim, error) &&
              (!word.data || gv_vectors_look_up(searcher->table, word, &found, error));
    if (ok && found.values && found.dim == vector->dim)
        memcpy(vector->values, found.values, found.dim * sizeof *found.values);
    free(found.copy.values);
    return ok;
}

bool gv_searcher_limit(const gv_searcher *searcher, size_t *hits, gv_error *error) {
    enum { FEW_HITS = 1 << 16 }; /* room for so many costs less than counting a large table */
    int64_t rows = searcher->candidates ? (int64_t)searcher->candidates->vectors.rows : FEW_HITS;
    if (!searcher->candidates && *hits > FEW_HITS &&
        !gv_vectors_count(searcher->table, &rows, error))
        return false;
    *hits = gv_min_size(*hits, (size_t)rows);
    return true;
}

static bool index_subset(subset *self, const gv_search_means *means, gv_error *error) {
    self->index.dim = self->model.vectors.dim;
    if (self->index.count > 0 ||
        gv_index_add_matrix(&self->index, &self->model.vectors, means, error))
        return true;
    gv_index_free(&self->index);
    return false;
}

const gv_model *gv_searcher_answer(const gv_searcher *searcher, gv_query *query, gv_model *read,
                                   gv_error *error) {
    const gv_search_means *means = &searcher->means;
    subset *among = searcher->among;
    if (!among)
        return gv_vectors_answer(searcher->table, query, searcher->dim, means, read, error);
    gv_doubts doubts = {0};
    bool ok = index_subset(among, means, error) &&
              gv_search_doubts(&among->index, query, means, &doubts, error) &&
              gv_doubts_settle(&doubts, &among->model, query, means, error);
    free(doubts.rows);
    return ok ? &among->model : NULL;
}
