/*
 *     SELECT word, similarity FROM gv_nearest('model', 'gita', 10);
 *     SELECT query_word, word FROM gv_nearest_all('model', 'nouns', 10);
 */
#include "base/row_list.h"
#include "search/neighbor_rows.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_search.h"

enum { MODEL, QUERY };

typedef struct {
    gv_search_settings search;
    const char *exclude;
    double min_similarity;
} nearest_settings;

static const gv_option NEAREST_OPTIONS[] = {
    GV_OPTION_GROUP(nearest_settings, search, gv_search_options),
    GV_ARRAY_OPTION(nearest_settings, exclude, "words to leave out", .computed = "none"),
    GV_REAL_OPTION(nearest_settings, min_similarity, -1, -1, 1, "the lowest similarity to give"),
    {0},
};

static bool read_nearest(const gv_call *call, int64_t *k, nearest_settings *settings,
                         gv_error *error) {
    *k = GV_DEFAULT_NEIGHBORS;
    return gv_arg_integer(call, 2, 0, INT64_MAX, k, error) &&
           gv_arg_options(call, 3, settings, sizeof *settings, error);
}

static bool add_excluded(const gv_searcher *searcher, const nearest_settings *settings,
                         gv_string_table *words, gv_error *error) {
    return !settings->exclude ||
           gv_searcher_add_words(searcher, "exclude", settings->exclude, words, error);
}

/* Makes `vector` from a BLOB, or from a word, which is then excluded. */
static bool read_query(const gv_call *call, const gv_searcher *searcher, gv_matrix *vector,
                       gv_string_table *excluded, gv_error *error) {
    size_t dim = searcher->dim;
    if (sqlite3_value_type(call->arguments[QUERY]) != SQLITE_BLOB) {
        gv_str word = {0};
        return gv_arg_text(call, QUERY, &word, error) &&
               gv_searcher_vector(searcher, word, vector, error) &&
               (!word.data || gv_vectors_add_word(searcher->table, word, excluded, error));
    }
    gv_vector given = {0};
    bool ok = gv_arg_vector(call, QUERY, dim, &given, error) &&
              (dim == 0 || given.dim == dim ||
               gv_fail(error, "the query has %zu dimensions, but table '%s' has %zu", given.dim,
                       searcher->table->name.name, dim)) &&
              gv_matrix_init(vector, 1, dim, error);
    if (ok)
        memcpy(vector->values, given.values, dim * sizeof *given.values);
    free(given.values);
    return ok;
}

/* Lists the first `k` words above the query's bar, but for the excluded ones. */
static bool list_nearest(const gv_searcher *searcher, gv_query *query, size_t k,
                         const gv_string_table *excluded, gv_row_list *list, gv_error *error) {
    query->k = k + excluded->count;
    if (!gv_searcher_limit(searcher, &query->k, error) || query->k == 0)
        return !gv_failed(error);
    query->hits = gv_alloc(query->k, sizeof *query->hits, error);
    gv_model read = {0};
    const gv_model *model = query->hits ? gv_searcher_answer(searcher, query, &read, error) : NULL;
    bool ok = model != NULL;
    for (size_t i = 0; ok && i < query->found && list->count < k; i++) {
        gv_str word = model->words.strings[query->hits[i].row];
        gv_value row[] = {gv_text(word), gv_real(query->hits[i].score),
                          gv_integer((int64_t)list->count + 1)};
        ok = gv_string_table_find(excluded, word) != GV_NO_ID || gv_row_list_add(list, row, error);
    }
    free(query->hits);
    gv_model_free(&read);
    return ok;
}

static gv_rows *nearest(const gv_call *call, gv_error *error) {
    int64_t k;
    nearest_settings settings;
    gv_searcher searcher;
    gv_matrix vector = {0};
    gv_string_table excluded = {0};
    gv_row_list *list = NULL;
    bool ok = read_nearest(call, &k, &settings, error) &&
              gv_arg_lazy_searcher(call, MODEL, settings.search.among, settings.search.threads,
                                   &searcher, error) &&
              read_query(call, &searcher, &vector, &excluded, error) &&
              add_excluded(&searcher, &settings, &excluded, error) &&
              (list = gv_row_list_new(3, error));
    if (ok && k > 0) {
        gv_query query =
            gv_query_count(vector.values, vector.dim, GV_NO_ID, settings.min_similarity);
        ok = query.norm == 0 || list_nearest(&searcher, &query, (size_t)k, &excluded, list, error);
    }
    gv_matrix_free(&vector);
    gv_string_table_free(&excluded);
    return gv_row_list_finish(list, ok);
}

static gv_rows *nearest_all(const gv_call *call, gv_error *error) {
    static const gv_column columns[] = {{"word", GV_TEXT, GV_NULLABLE}, {0}};
    int64_t k;
    nearest_settings settings;
    gv_searcher searcher;
    if (!read_nearest(call, &k, &settings, error) ||
        !gv_arg_searcher(call, MODEL, settings.search.among, settings.search.threads, &searcher,
                         error))
        return NULL;
    gv_neighbor_request request = {.model = searcher.model,
                                   .candidates = searcher.candidates,
                                   .k = (size_t)k,
                                   .least = settings.min_similarity,
                                   .means = searcher.means};
    gv_rows *words = add_excluded(&searcher, &settings, &request.excluded, error)
                         ? gv_arg_table(call, 1, columns, error)
                         : NULL;
    return gv_neighbor_rows(&request, words, error);
}

const gv_function gv_search_functions[] = {
    {"gv_nearest", "model, query, k, options", 2, GV_READS_STORED, .rows = nearest,
     .columns = "word TEXT, similarity REAL, rank INTEGER", .options = NEAREST_OPTIONS,
     .summary = "The words nearest to a word or a vector."},
    {"gv_nearest_all", "model, words, k, options", 2, GV_READS_TABLES, .rows = nearest_all,
     .columns = "query_word TEXT, word TEXT, similarity REAL, rank INTEGER",
     .options = NEAREST_OPTIONS,
     .summary = "The nearest words for each word of a table, in one pass."},
    {0},
};
