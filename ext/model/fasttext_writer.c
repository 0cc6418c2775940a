#include "model/fasttext_writer.h"

#include "formats/fasttext_file.h"
#include "formats/vector_writer.h"

/* Only milliseconds of packing lie between two chances to stop. */
enum { VALUES_BETWEEN_CHECKS = 1 << 16 };

typedef struct {
    gv_output_file file;
    const gv_model *model;
    const gv_subwords *subwords;
    const gv_cancel *cancel;
    size_t dim, unchecked;
    float *absent; /* the vector of a bucket that has no row */
    float *row;
} writer;

static void put(writer *self, const void *bytes, size_t size) {
    gzfwrite(bytes, 1, size, self->file.stream);
}

static bool put_row(writer *self, const float *row, gv_error *error) {
    put(self, row, self->dim * sizeof *row);
    if ((self->unchecked += self->dim) < VALUES_BETWEEN_CHECKS)
        return true;
    self->unchecked = 0;
    return gv_proceed(self->cancel, error) && gv_output_file_check(&self->file, false, error);
}

/* Readers build a table of noise from the counts, which needs them above 0. */
static int64_t count_of(const gv_model *model, size_t row) {
    return model->counts[row] > 0 ? model->counts[row] : 1;
}

/* The settings that only training reads are fastText's defaults. */
static void put_settings(writer *self) {
    gv_subword_scheme scheme = self->subwords->scheme;
    gv_fasttext_settings settings = {.dim = (int32_t)self->dim,
                                     .window = 5,
                                     .epochs = 5,
                                     .min_count = 1,
                                     .negative = 5,
                                     .word_ngrams = 1,
                                     .loss = GV_FASTTEXT_NEGATIVE_SAMPLING,
                                     .model = GV_FASTTEXT_SKIPGRAM,
                                     .buckets = (int32_t)scheme.buckets,
                                     .min_n = (int32_t)scheme.min_n,
                                     .max_n = (int32_t)scheme.max_n,
                                     .rate_updates = 100,
                                     .sample = 1e-4};
    put(self, (int32_t[]){GV_FASTTEXT_MARK, GV_FASTTEXT_VERSION}, 2 * sizeof(int32_t));
    put(self, &settings, sizeof settings);
}

static bool put_dictionary(writer *self, gv_error *error) {
    const gv_model *model = self->model;
    int32_t words = (int32_t)model->vectors.rows;
    int64_t tokens = 0, pruned = -1;
    for (size_t row = 0; row < model->vectors.rows; row++)
        if (__builtin_add_overflow(tokens, count_of(model, row), &tokens))
            tokens = INT64_MAX;
    put(self, (int32_t[]){words, words, 0}, 3 * sizeof words);
    put(self, (int64_t[]){tokens, pruned}, 2 * sizeof tokens);
    for (size_t row = 0; row < model->vectors.rows; row++) {
        gv_str word = model->words.strings[row];
        if (word.size == 0 || gv_str_contains(word, '\0'))
            return gv_fail(error,
                           "the word '%.*s' is empty or holds a NUL, which this format cannot "
                           "hold; rename or delete it",
                           GV_SHOW(word));
        put(self, word.data, word.size);
        put(self, "", 1);
        put(self, &(int64_t){count_of(model, row)}, sizeof(int64_t));
        put(self, "", 1);
        if (!gv_proceed_at(self->cancel, row, error))
            return false;
    }
    return true;
}

static void put_shape(writer *self, size_t rows) {
    put(self, "", 1);
    put(self, (int64_t[]){(int64_t)rows, (int64_t)self->dim}, 2 * sizeof(int64_t));
}

static const float *bucket_vector(const writer *self, uint32_t bucket) {
    uint32_t row = gv_subwords_row(self->subwords, bucket);
    return row == GV_NO_ID ? self->absent : gv_matrix_row(&self->subwords->vectors, row);
}

/* The row whose mean with the word's n-grams is the word's vector. */
static bool find_own_row(writer *self, size_t word, gv_bucket_list *list, gv_error *error) {
    const float *vector = gv_matrix_row(&self->model->vectors, word);
    gv_str text = self->model->words.strings[word];
    list->count = 0;
    if (!gv_hash_subwords(self->subwords->scheme, text, list, error))
        return false;
    memcpy(self->row, vector, self->dim * sizeof *vector);
    for (size_t i = 0; i < list->count; i++) {
        const float *bucket = bucket_vector(self, list->buckets[i]);
        for (size_t at = 0; at < self->dim; at++)
            self->row[at] += vector[at] - bucket[at];
    }
    return gv_finite_prefix(self->row, self->dim) == self->dim ||
           gv_fail(error, "the vector of '%.*s' is too long for this format", GV_SHOW(text));
}

static bool put_matrices(writer *self, gv_error *error) {
    size_t words = self->model->vectors.rows;
    uint32_t buckets = self->subwords->scheme.buckets;
    gv_bucket_list list = {0};
    bool ok = true;
    put_shape(self, words + buckets);
    for (size_t word = 0; ok && word < words; word++)
        ok = find_own_row(self, word, &list, error) && put_row(self, self->row, error);
    for (uint32_t bucket = 0; ok && bucket < buckets; bucket++)
        ok = put_row(self, bucket_vector(self, bucket), error);
    put_shape(self, words);
    memset(self->row, 0, self->dim * sizeof *self->row);
    for (size_t word = 0; ok && word < words; word++)
        ok = put_row(self, self->row, error);
    free(list.buckets);
    return ok;
}

bool gv_write_fasttext(const char *path, const gv_model *model, gv_subwords *subwords,
                       const gv_cancel *cancel, gv_error *error) {
    if (model->vectors.rows == 0)
        return gv_fail(error, "the model is empty, which a fastText model cannot be");
    writer self = {
        .model = model, .subwords = subwords, .cancel = cancel, .dim = model->vectors.dim};
    if (!(self.absent = gv_alloc(2 * self.dim, sizeof *self.absent, error)))
        return false;
    self.row = self.absent + self.dim;
    bool ok = gv_subwords_apply_maps(subwords, self.absent, cancel, error) &&
              gv_open_vector_output(&self.file, path, error);
    if (ok)
        put_settings(&self);
    ok = ok && put_dictionary(&self, error) && put_matrices(&self, error) &&
         gv_output_file_check(&self.file, true, error) && gv_output_file_commit(&self.file, error);
    gv_output_file_close(&self.file);
    free(self.absent);
    return ok;
}
