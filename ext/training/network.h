/* What all threads train: the matrices, and how they are to be shared. */
#ifndef GV_TRAINING_NETWORK_H
#define GV_TRAINING_NETWORK_H

#include "linalg/kernels.h"
#include "training/noise.h"
#include "training/replica.h"
#include "training/schedule.h"
#include "training/subword_bags.h"
#include "training/trainer.h"

typedef struct {
    const gv_kernels *kernels;
    gv_schedule schedule;
    gv_replica_plan targets, contexts, subwords;
    gv_subword_bags bags;
    gv_noise noise;
    size_t negative;
    bool cbow;
    bool predicts_words; /* and not contexts, as CBOW may */
    float window_share;  /* of its change that a window of n-grams passes on to its rows */
    bool words_frozen;   /* only the contexts learn; changed between epochs */
    bool scatter;        /* the pairs of a task are to be shuffled too */
} gv_network;

/* Makes the untrained models of `trained`. Both need freeing even after a failure. */
bool gv_network_init(gv_network *network, const gv_pairing *pairing,
                     const gv_training_settings *settings, const gv_start *start,
                     gv_trained *trained, const gv_cancel *cancel, gv_error *error);

void gv_network_free(gv_network *network);

#endif
