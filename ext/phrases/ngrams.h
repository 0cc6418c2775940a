/*
 * A backoff language model as a list, which is how it is made and stored. An n-gram is its context
 * (the n-gram of all its words but the last) and a word. The list is sorted by those two, so
 * shorter n-grams come first, and the unigram of word w is number w + 1:
 *
 *     0  the empty context     1  <s>  (0, 0)     2  the  (0, 1)     3  <s> the  (1, 1)
 */
#ifndef GV_PHRASES_NGRAMS_H
#define GV_PHRASES_NGRAMS_H

#include "base/cancel.h"
#include "base/rows.h"
#include "base/string_table.h"

#define GV_SENTENCE_START "<s>"
#define GV_SENTENCE_END "</s>"
#define GV_UNKNOWN_WORD "<unk>"

enum { GV_EMPTY_CONTEXT = 0, GV_MAX_NGRAMS = 1000000000 };

typedef struct {
    uint32_t context, word;
    float logprob, backoff; /* log10 */
} gv_ngram;

/* Zero it first, and free it even after a failure. */
typedef struct {
    gv_string_table words;
    gv_ngram *items;
    size_t count, capacity; /* the empty context included */
    size_t order;
} gv_ngrams;

static inline uint64_t gv_ngram_key(gv_ngram ngram) {
    return (uint64_t)ngram.context << 32 | ngram.word;
}

/* The place of `wanted` among sorted n-grams, or `count` if it is not there. */
size_t gv_ngram_search(const gv_ngram *items, size_t count, gv_ngram wanted);

/* Adds one at the end, after the empty context if it is the first. */
bool gv_ngrams_add(gv_ngrams *ngrams, gv_ngram ngram, gv_error *error);

/* Reads and closes the rows of gv_arpa_format. */
bool gv_ngrams_read(gv_ngrams *ngrams, gv_rows *rows, const gv_cancel *cancel, gv_error *error);

uint64_t gv_ngrams_hash(const gv_ngrams *ngrams);

void gv_ngrams_free(gv_ngrams *ngrams);

#endif
