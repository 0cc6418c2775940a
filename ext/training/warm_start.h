/*
 * Going on from a finished model. Its words start from its vectors, and so do its n-grams. It has
 * no contexts' vectors, and against untrained ones its words would only be shaken, so the trainer
 * first fits those in a pass that leaves the words as they are.
 */
#ifndef GV_TRAINING_WARM_START_H
#define GV_TRAINING_WARM_START_H

#include "training/network.h"

/* Copies the old vectors over the untrained ones. */
bool gv_warm_start(const gv_network *network, const gv_start *start, gv_trained *trained,
                   const gv_cancel *cancel, gv_error *error);

/* Makes `words` the old model's words in their order, trained or not, and then the new ones. */
bool gv_keep_old_words(const gv_model *old, gv_model *words, const gv_cancel *cancel,
                       gv_error *error);

#endif
