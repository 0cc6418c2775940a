/*
 * The words' vectors as one thread trains them. A plain word is one row, which a step changes in
 * place. A word with n-grams is opened as a copy of the mean of its rows, and on closing, what the
 * steps have added to the copy is added to each of them, as in fastText. That costs once a token
 * what fastText pays for each pair.
 */
#ifndef GV_TRAINING_WORD_ROWS_H
#define GV_TRAINING_WORD_ROWS_H

#include "training/network.h"

typedef struct {
    const gv_network *network;
    gv_replica own, subwords;
    gv_matrix means; /* two rows for each open word: the one to train, and what it was */
    float **listed;  /* the rows of one word */
    uint32_t open[GV_BATCH_CONTEXTS];
    size_t open_count;
} gv_word_rows;

/* It needs freeing even after a failure. */
bool gv_word_rows_init(gv_word_rows *words, const gv_network *network, gv_error *error);

/* Lists a word's own row and its n-grams', and counts them. */
static inline size_t gv_word_rows_list(const gv_word_rows *words, uint32_t word, float **rows) {
    const gv_subword_bags *bags = &words->network->bags;
    size_t count = 0;
    rows[count++] = gv_replica_row(&words->own, word);
    if (bags->starts)
        for (size_t i = bags->starts[word]; i < bags->starts[word + 1]; i++)
            rows[count++] = gv_replica_row(&words->subwords, bags->rows[i]);
    return count;
}

float *gv_word_rows_open_copy(gv_word_rows *words, uint32_t word);

/* The vector to train, until gv_word_rows_close. */
static inline float *gv_word_rows_open(gv_word_rows *words, uint32_t word) {
    return words->network->bags.starts || words->network->words_frozen
               ? gv_word_rows_open_copy(words, word)
               : gv_replica_row(&words->own, word);
}

/* Closes all that are open. */
void gv_word_rows_close(gv_word_rows *words);

/* Has the next step fetch a word's rows. */
void gv_word_rows_expect(gv_word_rows *words, uint32_t word, gv_skipgram_batch *batch);

void gv_word_rows_free(gv_word_rows *words);

#endif
