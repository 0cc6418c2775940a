#include "search/neighbor_rows.h"

#include "search/search_batch.h"

enum { BATCH_QUERIES = 1 << 14, BATCH_HITS = 1 << 21 }; /* the most that are held at once */

typedef struct {
    gv_rows rows;
    gv_value values[4];
    gv_neighbor_request request;
    size_t width;          /* the hits of a query: `k`, and one for each that may be excluded */
    gv_string_table words; /* the known ones, as given */
    uint32_t *word_rows;   /* by word */
    size_t word_capacity;
    gv_query *queries; /* the current batch: words `first` to `end` - 1 */
    gv_hit *hits;
    size_t batch_size, first, end;
    size_t word, hit, rank; /* the current word, its next hit, and how many rows it has given */
} neighbor_rows;

static bool add_word(void *state, const gv_value *row, gv_error *error) {
    neighbor_rows *self = state;
    uint32_t found = GV_NO_ID, id;
    if (row->type != GV_NULL &&
        !gv_model_find(self->request.model, row->bytes, &found, self->request.means.cancel, error))
        return false;
    if (found == GV_NO_ID)
        return true;
    if (!gv_string_table_add(&self->words, row->bytes, &id, error) ||
        !GV_RESERVE(self->word_rows, self->word_capacity, self->words.count, error))
        return false;
    self->word_rows[id] = found;
    return true;
}

static bool search_next_batch(neighbor_rows *self, gv_error *error) {
    const gv_neighbor_request *request = &self->request;
    const gv_model *model = request->model;
    self->first = self->end;
    self->end = gv_min_size(self->first + self->batch_size, self->words.count);
    size_t count = self->end - self->first;
    for (size_t i = 0; i < count; i++) {
        uint32_t row = self->word_rows[self->first + i];
        uint32_t skip = request->translating ? GV_NO_ID
                                             : gv_string_table_find(&request->candidates->words,
                                                                    model->words.strings[row]);
        self->queries[i] = gv_query_nearest(gv_matrix_row(&model->vectors, row), model->vectors.dim,
                                            skip, self->hits + i * self->width, self->width);
        self->queries[i].bar = request->least;
    }
    gv_csls csls = {model, request->candidates, request->means, request->csls, request->model_key};
    return request->csls ? gv_csls_search(&csls, self->queries, count, error)
                         : gv_search_batch(request->candidates, NULL, self->queries, count,
                                           &request->means, error);
}

static bool next_neighbor(gv_rows *rows, gv_error *error) {
    neighbor_rows *self = (neighbor_rows *)rows;
    for (; self->request.k > 0 && self->word < self->words.count;
         self->word++, self->hit = self->rank = 0) {
        if (self->word == self->end && !search_next_batch(self, error))
            return false;
        const gv_query *query = &self->queries[self->word - self->first];
        const gv_str *words = self->request.candidates->words.strings;
        while (self->hit < query->found &&
               gv_string_table_find(&self->request.excluded, words[query->hits[self->hit].row]) !=
                   GV_NO_ID)
            self->hit++;
        if (self->hit == query->found || self->rank == self->request.k)
            continue;
        gv_hit hit = query->hits[self->hit++];
        self->values[0] = gv_text(self->words.strings[self->word]);
        self->values[1] = gv_text(words[hit.row]);
        self->values[2] = gv_real(hit.score);
        self->values[3] = gv_integer((int64_t)++self->rank);
        return true;
    }
    return false;
}

static void close_neighbors(gv_rows *rows) {
    neighbor_rows *self = (neighbor_rows *)rows;
    gv_string_table_free(&self->request.excluded);
    gv_string_table_free(&self->words);
    free(self->word_rows);
    free(self->queries);
    free(self->hits);
    free(self);
}

gv_rows *gv_neighbor_rows(gv_neighbor_request *request, gv_rows *words, gv_error *error) {
    neighbor_rows *self = words ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_rows_close(words);
        gv_string_table_free(&request->excluded);
        return NULL;
    }
    self->rows = (gv_rows){.next = next_neighbor, .close = close_neighbors, .values = self->values};
    self->request = *request;
    size_t k = self->width =
        gv_min_size(request->k + request->excluded.count, request->candidates->vectors.rows);
    bool ok = gv_rows_each(words, add_word, self, error);
    self->batch_size = gv_min_size(gv_min_size(self->words.count, BATCH_QUERIES),
                                   1 + BATCH_HITS / gv_max_size(k, 1));
    if (ok && (self->queries = gv_alloc(self->batch_size, sizeof *self->queries, error)) &&
        (self->hits = gv_alloc(self->batch_size * k, sizeof *self->hits, error)))
        return &self->rows;
    close_neighbors(&self->rows);
    return NULL;
}
