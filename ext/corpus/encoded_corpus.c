#include "corpus/encoded_corpus.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/limits.h"

bool gv_encoded_corpus_init(gv_encoded_corpus *corpus, const char *temp_dir, gv_error *error) {
    *corpus = (gv_encoded_corpus){0};
    return gv_id_file_init(&corpus->ids, temp_dir, error);
}

typedef struct {
    gv_encoded_corpus *corpus;
    const gv_cancel *cancel;
} pair_encoder;

bool gv_check_pair_word(gv_str word, gv_error *error) {
    if (word.size == 0)
        return gv_fail(error, "a word or context is empty; leave the row out");
    return word.size <= GV_MAX_WORD_BYTES ||
           gv_fail(error, "the word '%.*s...' has %zu bytes, over the limit of %d (64 KiB)",
                   GV_SHOW(word), word.size, GV_MAX_WORD_BYTES);
}

/* A pair is written as often as it occurs, so that shuffling spreads its repeats. */
bool gv_encode_pair(gv_encoded_corpus *corpus, gv_str word, gv_str context, int64_t count,
                    const gv_cancel *cancel, gv_error *error) {
    uint32_t pair[2];
    if (!gv_check_pair_word(word, error) || !gv_check_pair_word(context, error) ||
        !gv_vocabulary_add(&corpus->words, word, count, &pair[0], error) ||
        !gv_vocabulary_add(&corpus->contexts, context, count, &pair[1], error) ||
        !gv_id_file_check_room(&corpus->ids, (uint64_t)count * GV_COUNT(pair), error))
        return false;
    corpus->hash = gv_hash(context, gv_hash(word, gv_hash(GV_KEY(count), corpus->hash)));
    for (int64_t i = 0; i < count; i++)
        if (!gv_id_file_append(&corpus->ids, pair, GV_COUNT(pair), error) ||
            !gv_proceed_at(cancel, (uint64_t)i, error))
            return false;
    return true;
}

static bool encode_row(void *state, const gv_value *row, gv_error *error) {
    pair_encoder *self = state;
    int64_t count = row[2].type == GV_NULL ? 1 : row[2].integer;
    if (count < 0)
        return gv_fail(error, "column 'count' is %" PRId64 "; it must be 0 or more", count);
    return gv_encode_pair(self->corpus, row[0].bytes, row[1].bytes, count, self->cancel, error);
}

bool gv_encode_pairs(gv_encoded_corpus *corpus, gv_rows *rows, const gv_cancel *cancel,
                     gv_error *error) {
    corpus->of_pairs = true;
    return gv_rows_each(rows, encode_row, &(pair_encoder){corpus, cancel}, error);
}

void gv_encoded_corpus_free(gv_encoded_corpus *corpus) {
    gv_vocabulary_free(&corpus->words);
    gv_vocabulary_free(&corpus->contexts);
    gv_string_table_free(&corpus->tagged);
    gv_id_file_free(&corpus->ids);
}
