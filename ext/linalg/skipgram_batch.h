/* What one step of skip-gram training works on: a few targets, each meeting a few contexts. */
#ifndef GV_LINALG_SKIPGRAM_BATCH_H
#define GV_LINALG_SKIPGRAM_BATCH_H

#include <stddef.h>

enum {
    GV_BATCH_TARGETS = 8,
    GV_MAX_NEGATIVES = 100,
    GV_BATCH_CONTEXTS = GV_MAX_NEGATIVES + GV_BATCH_TARGETS,
};

/* The rows are those of a gv_matrix. A row may be listed more than once. */
typedef struct {
    size_t target_count, context_count;
    float *targets[GV_BATCH_TARGETS];
    float *contexts[GV_BATCH_CONTEXTS];
    /*
     * By context and then target: 1 for a pair of the corpus, -1 for noise, 0 for neither. The
     * signs of absent targets, and of the context after the last, are 0.
     */
    float signs[(GV_BATCH_CONTEXTS + 1) * GV_BATCH_TARGETS];
} gv_skipgram_batch;

#endif
