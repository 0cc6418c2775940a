/* One thread's means of training: its view of the rows, its noise, and the batch that it fills. */
#ifndef GV_TRAINING_BATCHER_H
#define GV_TRAINING_BATCHER_H

#include "training/noise_pool.h"
#include "training/word_rows.h"

/* Four of a context's weights. GV_LANE_GROUPS of them hold one for each target of a batch. */
typedef float gv_lanes __attribute__((vector_size(16), may_alias));
enum { GV_LANES = 4, GV_LANE_GROUPS = GV_BATCH_TARGETS / GV_LANES };

typedef struct {
    gv_lanes groups[GV_LANE_GROUPS];
} gv_weights;

static inline void gv_add_weights(gv_weights *sum, const gv_weights *more, float times) {
    for (size_t group = 0; group < GV_LANE_GROUPS; group++)
        sum->groups[group] += times * more->groups[group];
}

/* A row that the corpus pairs with some of a batch's targets: its weight is 1 for each of them. */
typedef struct {
    gv_weights weights;
    uint32_t row;
} gv_observed;

enum { GV_ROW_MARKS = 2048 };

typedef struct {
    gv_skipgram_batch batch;
    const gv_network *network;
    gv_word_rows words;
    gv_replica contexts;
    gv_matrix spare; /* two rows for each target: for CBOW's means, or to stand for an absent one */
    gv_random random; /* this and the next four are set for each task */
    float alpha;
    double loss;                /* summed over `predictions` */
    int64_t predictions, pairs; /* the same in skip-gram; in CBOW a window's pairs predict once */
    gv_noise_pool pool;
    bool marks[GV_ROW_MARKS]; /* the remainders of the rows that are being observed */
} gv_batcher;

/* The batcher needs freeing even after a failure. */
bool gv_batcher_init(gv_batcher *batcher, const gv_network *network, gv_error *error);

/* Begins a task. */
void gv_batcher_start(gv_batcher *batcher, gv_random random, float alpha);

/* Trains the batch's targets on the rows that they predict, and on noise. Counts the pairs. */
int64_t gv_batcher_train(gv_batcher *batcher, const gv_observed *observed, size_t count);

/* The same for one row to each target, or none where it is GV_NO_ID. */
void gv_batcher_train_each(gv_batcher *batcher, const uint32_t rows[GV_BATCH_TARGETS]);

/* Has the next step fetch what a later one needs of a word, or of a context. */
static inline void gv_batcher_expect(gv_batcher *batcher, bool is_word, uint32_t row) {
    if (is_word && batcher->network->bags.starts)
        gv_word_rows_expect(&batcher->words, row, &batcher->batch);
    else
        gv_batch_expect(&batcher->batch,
                        gv_replica_row(is_word ? &batcher->words.own : &batcher->contexts, row));
}

/* Passes on to the shared matrices what this thread has learnt, as gv_replica_merge does. */
void gv_batcher_merge(gv_batcher *batcher, bool all);

void gv_batcher_free(gv_batcher *batcher);

#endif
