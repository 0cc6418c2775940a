/* Words and their counts. A zeroed vocabulary is empty. */
#ifndef GV_TEXT_VOCABULARY_H
#define GV_TEXT_VOCABULARY_H

#include "base/cancel.h"
#include "base/rows.h"
#include "base/string_table.h"
#include "text/tokenizer.h"

typedef struct {
    gv_string_table words;
    int64_t *counts; /* by word id */
    size_t capacity; /* of counts */
    int64_t total;
} gv_vocabulary;

/* Adds `count` occurrences of `word`. `id` may be NULL. */
bool gv_vocabulary_add(gv_vocabulary *vocabulary, gv_str word, int64_t count, uint32_t *id,
                       gv_error *error);

/* Adds the tokens of `corpus` (rows: text), and closes it. */
bool gv_vocabulary_count(gv_vocabulary *vocabulary, gv_rows *corpus, gv_tokenizer *tokenizer,
                         const gv_cancel *cancel, gv_error *error);

/* The ids of the `*count` words seen `min_count` times or more: commonest first, ties bytewise. */
uint32_t *gv_vocabulary_ranking(const gv_vocabulary *vocabulary, int64_t min_count, size_t *count,
                                const gv_cancel *cancel, gv_error *error);

void gv_vocabulary_free(gv_vocabulary *vocabulary);

#endif
