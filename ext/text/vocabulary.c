#include "text/vocabulary.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "base/sort.h"

bool gv_vocabulary_add(gv_vocabulary *vocabulary, gv_str word, int64_t count, uint32_t *id,
                       gv_error *error) {
    size_t known = vocabulary->words.count;
    uint32_t found;
    if (count > GV_MAX_TOKENS - vocabulary->total)
        return gv_fail(error, "more than the limit of 10^12 tokens");
    if (!GV_RESERVE(vocabulary->counts, vocabulary->capacity, known + 1, error) ||
        !gv_string_table_add(&vocabulary->words, word, &found, error))
        return false;
    vocabulary->counts[found] = (found == known ? 0 : vocabulary->counts[found]) + count;
    vocabulary->total += count;
    if (id)
        *id = found;
    return found < GV_MAX_WORDS || gv_fail(error, "more than the limit of 10^8 distinct words");
}

/* Tokens wait in a batch while their slots are fetched from memory. */
enum { BATCH_TOKENS = 64 };

typedef struct {
    gv_vocabulary *vocabulary;
    gv_tokenizer *tokenizer;
    const gv_cancel *cancel;
    gv_buffer batch; /* the waiting tokens, end to end */
    size_t sizes[BATCH_TOKENS];
    size_t waiting;
    uint64_t tokens;
} counter;

static bool count_batch(counter *self, gv_error *error) {
    const char *token = self->batch.data;
    for (size_t i = 0; i < self->waiting; token += self->sizes[i++])
        if (!gv_vocabulary_add(self->vocabulary, (gv_str){token, self->sizes[i]}, 1, NULL, error))
            return false;
    self->batch.size = self->waiting = 0;
    return true;
}

static bool count_line(void *state, const gv_value *row, gv_error *error) {
    counter *self = state;
    gv_str token;
    if (!gv_tokenizer_start(self->tokenizer, row[0].bytes, error))
        return false;
    while (gv_tokenizer_next(self->tokenizer, &token, error)) {
        gv_string_table_prefetch(&self->vocabulary->words, token);
        self->sizes[self->waiting++] = token.size;
        if (!gv_buffer_append(&self->batch, token, error) ||
            (self->waiting == BATCH_TOKENS && !count_batch(self, error)) ||
            !gv_proceed_at(self->cancel, self->tokens++, error))
            return false;
    }
    return !gv_failed(error);
}

bool gv_vocabulary_count(gv_vocabulary *vocabulary, gv_rows *corpus, gv_tokenizer *tokenizer,
                         const gv_cancel *cancel, gv_error *error) {
    counter self = {.vocabulary = vocabulary, .tokenizer = tokenizer, .cancel = cancel};
    bool ok = gv_rows_each(corpus, count_line, &self, error) && count_batch(&self, error);
    gv_buffer_free(&self.batch);
    return ok;
}

typedef struct {
    int64_t count;
    const gv_str *word;
} ranked_word;

static int compare_ranked(const void *left, const void *right) {
    const ranked_word *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return gv_str_compare(*a->word, *b->word);
}

uint32_t *gv_vocabulary_ranking(const gv_vocabulary *vocabulary, int64_t min_count, size_t *count,
                                const gv_cancel *cancel, gv_error *error) {
    const gv_string_table *words = &vocabulary->words;
    ranked_word *ranked = gv_alloc(words->count, sizeof *ranked, error);
    if (!ranked)
        return NULL;
    *count = 0;
    for (size_t id = 0; id < words->count; id++)
        if (vocabulary->counts[id] >= min_count)
            ranked[(*count)++] = (ranked_word){vocabulary->counts[id], &words->strings[id]};
    uint32_t *ids = gv_sort(ranked, *count, sizeof *ranked, compare_ranked, cancel, error)
                        ? gv_alloc(*count, sizeof *ids, error)
                        : NULL;
    for (size_t i = 0; ids && i < *count; i++)
        ids[i] = (uint32_t)(ranked[i].word - words->strings);
    free(ranked);
    return ids;
}

void gv_vocabulary_free(gv_vocabulary *vocabulary) {
    gv_string_table_free(&vocabulary->words);
    free(vocabulary->counts);
    *vocabulary = (gv_vocabulary){0};
}
