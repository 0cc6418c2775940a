/*
 * Packs one thread's pairs into batches that share their negatives, and trains on them.
 *
 * A context with most of a window's targets is a batch by itself. Smaller groups, which subsampling
 * and tables of pairs give, are set aside and packed with distant ones, so that the negatives are
 * fetched from memory once for a full batch and no target meets the same ones twice.
 */
#ifndef GV_EMBEDDING_BATCHER_H
#define GV_EMBEDDING_BATCHER_H

#include "embedding/noise.h"
#include "linalg/kernels.h"
#include "linalg/matrix.h"

/* What all threads train. */
typedef struct {
    const gv_kernels *kernels;
    const gv_matrix *targets, *contexts;
    gv_noise noise;
    size_t negative;
    bool scatter; /* shuffle the pairs that were set aside */
} gv_network;

typedef struct {
    uint32_t target, context;
} gv_row_pair;

/* Zero it, and set the first three. */
typedef struct {
    const gv_network *network;
    gv_random random;
    float alpha;
    double loss;   /* summed over `pairs` */
    int64_t pairs; /* trained */
    uint32_t negatives[GV_NOISE_DRAWS];
    size_t negatives_left;
    gv_row_pair *waiting;
    size_t waiting_count, waiting_capacity;
    gv_skipgram_batch batches[2]; /* one is trained while the rows of the next are fetched */
    size_t ready;                 /* which is trained next */
} gv_batcher;

/* A gv_pair_visitor. */
bool gv_batcher_add(void *batcher, uint32_t context, const uint32_t *targets, size_t count,
                    gv_error *error);

/* Trains on every pair that was added and is not yet trained. */
void gv_batcher_flush(gv_batcher *batcher);

void gv_batcher_free(gv_batcher *batcher);

#endif
