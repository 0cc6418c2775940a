/*
 * Skip-gram over a run of tokens. Eight targets in a row make a tile, with every context that pairs
 * with one of them. The tile's contexts are dealt out in turn to a few steps, and all the targets
 * share each step's negatives (Ji et al. 2016; Rengasamy et al. 2017), so that a step is three
 * small matrix products.
 *
 * With a window of 2 and `negative` 5, the targets c and d of "a b c d e f" have 4 pairs and so 20
 * negatives each. In two steps of 8 negatives, the weights are:
 *
 *               step 1                     step 2
 *               a   c   e   each negative  b   d   f   each negative
 *     c         1   0   1   -20/16         1   1   0   -20/16
 *     d         0   1   1   -20/16         1   0   1   -20/16
 *
 * So the expected change is word2vec's.
 */
#ifndef GV_TRAINING_SKIPGRAM_H
#define GV_TRAINING_SKIPGRAM_H

#include "training/batcher.h"
#include "training/token_run.h"

bool gv_train_skipgram(gv_batcher *batcher, const gv_token_run *run, gv_error *error);

#endif
