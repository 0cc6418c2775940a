/*
 * CBOW over a run of tokens (Mikolov et al. 2013): the mean of a window predicts its middle, and
 * what the mean has learnt is added to each of its rows. Either the words are predicted from their
 * contexts, or the words are averaged and predict a context; the noise is of what is predicted.
 *
 * Other tokens of the middle word stay in its window. Without them, a word in the window would tell
 * that it is not the middle, and each word would spend a direction of its own on saying so.
 *
 * A step takes eight windows, which share its negatives. Neighbouring windows are nearly alike, so
 * the run is cut into eight lanes, and each gives one. With a window of 1 and two lanes,
 *
 *     a b c | d e f       step 1: b -> a, (c e) -> d       step 2: (a c) -> b, (d f) -> e
 */
#ifndef GV_TRAINING_CBOW_H
#define GV_TRAINING_CBOW_H

#include "training/batcher.h"
#include "training/token_run.h"

bool gv_train_cbow(gv_batcher *batcher, const gv_token_run *run, gv_error *error);

#endif
