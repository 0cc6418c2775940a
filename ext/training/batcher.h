/*
 * Packs one thread's pairs into batches that share their negatives, and trains on them.
 *
 * A context with most of a window's targets is a batch by itself. Smaller groups, which subsampling
 * and tables of pairs give, are set aside and packed with distant ones, so that the negatives are
 * fetched from memory once for a full batch and no target meets the same ones twice.
 */
#ifndef GV_TRAINING_BATCHER_H
#define GV_TRAINING_BATCHER_H

#include "training/network.h"

typedef struct {
    uint32_t target, context;
} gv_training_pair;

typedef struct {
    const gv_network *network;
    gv_replica targets, contexts;
    gv_random random; /* this and the next three are set for each task */
    float alpha;
    double loss;   /* summed over `pairs` */
    int64_t pairs; /* trained */
    uint32_t negatives[GV_NOISE_DRAWS];
    size_t negatives_left;
    gv_training_pair *waiting;
    size_t waiting_count, waiting_capacity;
    gv_skipgram_batch batches[2]; /* one is trained while the rows of the next are fetched */
    size_t ready;                 /* which is trained next */
} gv_batcher;

/* The batcher needs freeing even after a failure. */
bool gv_batcher_init(gv_batcher *batcher, const gv_network *network, gv_error *error);

/* A gv_pair_visitor. */
bool gv_batcher_add(void *batcher, uint32_t context, const uint32_t *targets, size_t count,
                    gv_error *error);

/* Trains on every pair that was added and is not yet trained. */
void gv_batcher_flush(gv_batcher *batcher);

/* Passes on to the shared matrices what this thread has learnt, as gv_replica_merge does. */
void gv_batcher_merge(gv_batcher *batcher, bool all);

void gv_batcher_free(gv_batcher *batcher);

#endif
