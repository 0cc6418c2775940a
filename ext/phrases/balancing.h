/*
 * Turns the weights of pairs into probabilities. Sinkhorn's scaling first evens them out, until
 * each phrase has a part of the whole that goes with its frequency. So `the` is shared among el, la
 * and los, and a word that is near to everything cannot take everything.
 */
#ifndef GV_PHRASES_BALANCING_H
#define GV_PHRASES_BALANCING_H

#include "phrases/pair_list.h"

/* `weights` and `shares` are by pair. A phrase's shares, on its own side, sum to 1. */
bool gv_balance_pairs(const gv_pair_list *table, const double *weights,
                      float (*shares)[GV_BOTH_SIDES], const gv_cancel *cancel, gv_error *error);

#endif
