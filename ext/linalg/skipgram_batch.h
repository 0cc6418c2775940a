/* What one step of training works on: a few targets, each meeting a few contexts. */
#ifndef GV_LINALG_SKIPGRAM_BATCH_H
#define GV_LINALG_SKIPGRAM_BATCH_H

#include <stddef.h>

enum {
    GV_BATCH_TARGETS = 8,
    GV_MAX_NEGATIVES = 100,
    GV_BATCH_OBSERVED = 32, /* contexts that are not noise */
    GV_BATCH_CONTEXTS = GV_MAX_NEGATIVES + GV_BATCH_OBSERVED,
    GV_BATCH_AHEAD = 256, /* enough for the n-grams of eight words */
};

/* The rows are those of a gv_matrix. A row may be listed more than once. */
typedef struct {
    /*
     * By context and then target: 1 for a pair of the corpus, -n for noise that n pairs share, 0
     * for neither. The weights of the context after the last are 0.
     */
    _Alignas(64) float weights[(GV_BATCH_CONTEXTS + 1) * GV_BATCH_TARGETS];
    size_t context_count, ahead_count;
    float *targets[GV_BATCH_TARGETS];
    float *contexts[GV_BATCH_CONTEXTS];
    const float *ahead[GV_BATCH_AHEAD]; /* rows to fetch for later steps */
} gv_skipgram_batch;

/* Has the next step fetch a row that a later one needs, if there is room. */
static inline void gv_batch_expect(gv_skipgram_batch *batch, const float *row) {
    if (batch->ahead_count < GV_BATCH_AHEAD)
        batch->ahead[batch->ahead_count++] = row;
}

/* Rows are padded with zeros to whole cache lines, as a gv_matrix's are. */
typedef struct {
    /* Trains on `batch` at the rate `alpha`, and gives its loss. */
    float (*step)(const gv_skipgram_batch *batch, size_t dim, float alpha);
    /* The same for targets that each meet one row, with one weight. */
    float (*step_each)(float *const *targets, float *const *rows, const float *weights, size_t dim,
                       float alpha);
    /* Sets both `mean` and `copy` to the mean of `count` rows, which is at least 1. */
    void (*gather)(float *const *rows, size_t count, size_t dim, float *mean, float *copy);
    /* Adds `changed` - `copy` to each row. */
    void (*scatter)(float *const *rows, size_t count, size_t dim, const float *changed,
                    const float *copy);
} gv_training_kernels;

#endif
