/*
 *     SELECT gv_rank('model', 'gita', 'viaggio');
 *     SELECT id, rank, reverse_rank FROM gv_rank_all('model', 'simlex');
 */
#include <math.h>

#include "base/row_list.h"
#include "linalg/vector.h"
#include "search/search_batch.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_search.h"

enum { MODEL, RANK_BATCH_PAIRS = 1 << 13 };

/* Makes `vector` from the word of an argument. It is zero unless the table has that word. */
static bool read_known(const gv_call *call, int index, const gv_searcher *searcher,
                       gv_matrix *vector, gv_error *error) {
    gv_str word = {0};
    gv_string_table known = {0};
    bool ok =
        gv_arg_text(call, index, &word, error) &&
        (!word.data || gv_vectors_add_word(searcher->table, word, &known, error)) &&
        gv_searcher_vector(searcher, known.count ? known.strings[0] : (gv_str){0}, vector, error);
    gv_string_table_free(&known);
    return ok;
}

static bool rank(const gv_call *call, gv_error *error) {
    gv_searcher searcher;
    gv_matrix from = {0}, to = {0};
    gv_model read = {0};
    bool ok = gv_arg_lazy_searcher(call, MODEL, NULL, 0, &searcher, error) &&
              read_known(call, 1, &searcher, &from, error) &&
              read_known(call, 2, &searcher, &to, error);
    double bar = ok ? gv_cosine(from.values, to.values, from.dim) : NAN;
    if (!isnan(bar)) {
        gv_query query = gv_query_count(from.values, from.dim, GV_NO_ID, bar);
        bool counts_itself = gv_cosine(from.values, from.values, from.dim) > bar;
        ok = gv_searcher_answer(&searcher, &query, &read, error) &&
             gv_return(call, gv_integer(1 + query.above - counts_itself));
    }
    gv_model_free(&read);
    gv_matrix_free(&from);
    gv_matrix_free(&to);
    return ok;
}

/* `*row` is GV_NO_ID for NULL too. */
static bool find_row(const gv_searcher *searcher, gv_str word, uint32_t *row, gv_error *error) {
    *row = GV_NO_ID;
    return !word.data || gv_model_find(searcher->model, word, row, searcher->means.cancel, error);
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
    gv_search_settings settings;
    ranking self = {0};
    bool ok =
        gv_arg_string(call, 1, &pairs, error) &&
        gv_arg_options(call, 2, &settings, sizeof settings, error) &&
        gv_arg_searcher(call, MODEL, settings.among, settings.threads, &self.searcher, error) &&
        gv_table_has_column(call, pairs, "id", &self.has_id, error) &&
        (self.list = gv_row_list_new(RANK_COLUMNS, error)) &&
        gv_rows_each(gv_read_table(call, pairs, columns, error), add_pair, &self, error) &&
        answer_ranks(&self, error);
    free(self.queries);
    return gv_row_list_finish(self.list, ok);
}

const gv_function gv_rank_functions[] = {
    {"gv_rank", "model, word1, word2", 3, GV_READS_STORED, .scalar = rank,
     .summary = "The place of one word among the neighbours of another."},
    {"gv_rank_all", "model, pairs, options", 2, GV_READS_TABLES, .rows = rank_all,
     .columns = "id INTEGER, word1 TEXT, word2 TEXT, rank INTEGER, reverse_rank INTEGER",
     .options = gv_search_options,
     .summary = "The ranks, both ways, for each pair of a table, in one pass."},
    {0},
};
