/*
 *     SELECT word, similarity FROM gv_nearest('model', 'gita', 10);
 *     SELECT gv_rank('model', 'gita', 'viaggio');
 *     SELECT query_word, word FROM gv_nearest_all('model', 'nouns', 10);
 *     SELECT id, rank, reverse_rank FROM gv_rank_all('model', 'simlex');
 */
#include <math.h>

#include "base/row_list.h"
#include "linalg/vector.h"
#include "search/neighbor_rows.h"
#include "search/search_batch.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_search.h"

enum { MODEL, RANK_BATCH_PAIRS = 1 << 13 };

typedef struct {
    const char *among;
    int64_t threads;
} search_settings;

static const gv_option SEARCH_OPTIONS[] = {
    GV_ARRAY_OPTION(search_settings, among, "the words to search", .computed = "all words"),
    GV_THREADS_OPTION(search_settings),
    {0},
};

static bool open_searcher(const gv_call *call, int options, gv_searcher *searcher,
                          gv_error *error) {
    search_settings settings;
    return gv_arg_options(call, options, &settings, sizeof settings, error) &&
           gv_arg_searcher(call, MODEL, settings.among, settings.threads, searcher, error);
}

/* `*row` is GV_NO_ID for NULL too. */
static bool find_row(const gv_searcher *searcher, gv_str word, uint32_t *row, gv_error *error) {
    *row = GV_NO_ID;
    return !word.data || gv_model_find(searcher->model, word, row, searcher->means.cancel, error);
}

static bool arg_row(const gv_call *call, int index, const gv_searcher *searcher, uint32_t *row,
                    gv_error *error) {
    gv_str word = {0};
    return gv_arg_text(call, index, &word, error) && find_row(searcher, word, row, error);
}

/* Fills the zeroed `vector` from a word or a BLOB. An unknown word leaves it so. */
static bool read_query(const gv_call *call, int index, const gv_searcher *searcher, float *vector,
                       uint32_t *skip, gv_error *error) {
    const gv_matrix *vectors = &searcher->model->vectors;
    if (sqlite3_value_type(call->arguments[index]) != SQLITE_BLOB) {
        uint32_t row;
        if (!arg_row(call, index, searcher, &row, error))
            return false;
        if (row != GV_NO_ID) {
            memcpy(vector, gv_matrix_row(vectors, row), vectors->dim * sizeof *vector);
            *skip = gv_searcher_candidate(searcher, row);
        }
        return true;
    }
    gv_vector given = {0};
    bool ok = gv_arg_vector(call, index, vectors->dim, &given, error) &&
              (vectors->dim == 0 || given.dim == vectors->dim ||
               gv_fail(error, "the query has %zu dimensions, but table '%s' has %zu", given.dim,
                       searcher->table->name.name, vectors->dim));
    if (ok)
        memcpy(vector, given.values, vectors->dim * sizeof *vector);
    free(given.values);
    return ok;
}

typedef struct {
    gv_rows rows;
    gv_value values[3];
    const gv_model *candidates;
    size_t found, given;
    gv_hit hits[];
} hit_rows;

static bool next_hit(gv_rows *rows, gv_error *error) {
    (void)error;
    hit_rows *self = (hit_rows *)rows;
    if (self->given == self->found)
        return false;
    gv_hit hit = self->hits[self->given++];
    self->values[0] = gv_text(self->candidates->words.strings[hit.row]);
    self->values[1] = gv_real(hit.score);
    self->values[2] = gv_integer((int64_t)self->given);
    return true;
}

static gv_rows *find_nearest(const gv_searcher *searcher, const float *vector, uint32_t skip,
                             size_t k, gv_error *error) {
    hit_rows *self = gv_alloc(1, sizeof *self + k * sizeof *self->hits, error);
    if (!self)
        return NULL;
    gv_query query = gv_query_nearest(vector, searcher->model->vectors.dim, skip, self->hits, k);
    if (k > 0 && query.norm > 0 && !gv_searcher_answer(searcher, &query, error)) {
        free(self);
        return NULL;
    }
    self->rows = (gv_rows){.next = next_hit, .close = gv_rows_free, .values = self->values};
    self->candidates = searcher->candidates;
    self->found = query.found;
    return &self->rows;
}

static gv_rows *nearest(const gv_call *call, gv_error *error) {
    int64_t k = GV_DEFAULT_NEIGHBORS;
    gv_searcher searcher;
    gv_matrix query;
    if (!gv_arg_integer(call, 2, 0, INT64_MAX, &k, error) ||
        !open_searcher(call, 3, &searcher, error) ||
        !gv_matrix_init(&query, 1, searcher.model->vectors.dim, error))
        return NULL;
    uint32_t skip = GV_NO_ID;
    gv_rows *rows = NULL;
    if (read_query(call, 1, &searcher, query.values, &skip, error))
        rows = find_nearest(&searcher, query.values, skip,
                            gv_min_size((size_t)k, searcher.candidates->vectors.rows), error);
    gv_matrix_free(&query);
    return rows;
}

static gv_rows *nearest_all(const gv_call *call, gv_error *error) {
    static const gv_column columns[] = {{"word", GV_TEXT, GV_NULLABLE}, {0}};
    int64_t k = GV_DEFAULT_NEIGHBORS;
    gv_searcher searcher;
    if (!gv_arg_integer(call, 2, 0, INT64_MAX, &k, error) ||
        !open_searcher(call, 3, &searcher, error))
        return NULL;
    gv_neighbor_request request = {.model = searcher.model,
                                   .candidates = searcher.candidates,
                                   .k = (size_t)k,
                                   .means = searcher.means};
    return gv_neighbor_rows(&request, gv_arg_table(call, 1, columns, error), error);
}

/* The query for the words closer to `from` than `to` is. False if they have no cosine. */
static bool rank_query(const gv_searcher *searcher, uint32_t from, uint32_t to, gv_query *query) {
    const gv_matrix *vectors = &searcher->model->vectors;
    if (from == GV_NO_ID || to == GV_NO_ID)
        return false;
    const float *vector = gv_matrix_row(vectors, from);
    *query = gv_query_count(vector, vectors->dim, gv_searcher_candidate(searcher, from),
                            gv_cosine(vector, gv_matrix_row(vectors, to), vectors->dim));
    return !isnan(query->bar);
}

static bool rank(const gv_call *call, gv_error *error) {
    gv_searcher searcher;
    uint32_t from, to;
    gv_query query;
    if (!gv_arg_searcher(call, MODEL, NULL, 0, &searcher, error) ||
        !arg_row(call, 1, &searcher, &from, error) || !arg_row(call, 2, &searcher, &to, error))
        return false;
    return !rank_query(&searcher, from, to, &query) ||
           (gv_searcher_answer(&searcher, &query, error) &&
            gv_return(call, gv_integer(1 + query.above)));
}

enum { ID, WORD1, WORD2, RANK, REVERSE_RANK, RANK_COLUMNS };

typedef struct {
    gv_searcher searcher;
    bool has_id;
    gv_row_list *list;
    size_t answered;   /* rows of the list whose ranks are final */
    gv_query *queries; /* for each later rank that is not NULL, in order */
    size_t count, capacity;
} ranking;

static bool answer_ranks(ranking *self, gv_error *error) {
    if (!gv_search_batch(self->searcher.candidates, NULL, self->queries, self->count,
                         &self->searcher.means, error))
        return false;
    for (size_t next = 0; next < self->count; self->answered++) {
        gv_value *row = gv_row_list_row(self->list, self->answered);
        for (int column = RANK; column <= REVERSE_RANK && row[column].type != GV_NULL; column++)
            row[column].integer += self->queries[next++].above;
    }
    self->count = 0;
    return true;
}

static bool add_pair(void *state, const gv_value *pair, gv_error *error) {
    ranking *self = state;
    uint32_t first, second;
    if (!find_row(&self->searcher, pair[WORD1].bytes, &first, error) ||
        !find_row(&self->searcher, pair[WORD2].bytes, &second, error) ||
        !GV_RESERVE(self->queries, self->capacity, self->count + 2, error))
        return false;
    gv_value row[RANK_COLUMNS] = {self->has_id ? pair[ID]
                                               : gv_integer((int64_t)self->list->count + 1),
                                  pair[WORD1], pair[WORD2]};
    if (rank_query(&self->searcher, first, second, &self->queries[self->count]) &&
        rank_query(&self->searcher, second, first, &self->queries[self->count + 1])) {
        row[RANK] = row[REVERSE_RANK] = gv_integer(1);
        self->count += 2;
    }
    return gv_row_list_add(self->list, row, error) &&
           (self->count < 2 * RANK_BATCH_PAIRS || answer_ranks(self, error));
}

static gv_rows *rank_all(const gv_call *call, gv_error *error) {
    static const gv_column columns[] = {{"id", GV_NULL, GV_OPTIONAL},
                                        {"word1", GV_TEXT, GV_NULLABLE},
                                        {"word2", GV_TEXT, GV_NULLABLE},
                                        {0}};
    const char *pairs = "";
    ranking self = {0};
    bool ok = gv_arg_string(call, 1, &pairs, error) &&
              open_searcher(call, 2, &self.searcher, error) &&
              gv_table_has_column(call, pairs, "id", &self.has_id, error) &&
              (self.list = gv_row_list_new(RANK_COLUMNS, error)) &&
              gv_rows_each(gv_read_table(call, pairs, columns, error), add_pair, &self, error) &&
              answer_ranks(&self, error);
    free(self.queries);
    return gv_row_list_finish(self.list, ok);
}

const gv_function gv_search_functions[] = {
    {"gv_nearest", "model, query, k, options", 2, GV_READS_STORED, .rows = nearest,
     .columns = "word TEXT, similarity REAL, rank INTEGER", .options = SEARCH_OPTIONS,
     .summary = "The words nearest to a word or a vector."},
    {"gv_rank", "model, word1, word2", 3, GV_READS_STORED, .scalar = rank,
     .summary = "The place of one word among the neighbours of another."},
    {"gv_nearest_all", "model, words, k, options", 2, GV_READS_TABLES, .rows = nearest_all,
     .columns = "query_word TEXT, word TEXT, similarity REAL, rank INTEGER",
     .options = SEARCH_OPTIONS,
     .summary = "The nearest words for each word of a table, in one pass."},
    {"gv_rank_all", "model, pairs, options", 2, GV_READS_TABLES, .rows = rank_all,
     .columns = "id INTEGER, word1 TEXT, word2 TEXT, rank INTEGER, reverse_rank INTEGER",
     .options = SEARCH_OPTIONS,
     .summary = "The ranks, both ways, for each pair of a table, in one pass."},
    {0},
};
