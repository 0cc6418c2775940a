/*
 * Vectors for the commonest phrases of a corpus, once its words are trained (after Artetxe, Labaka
 * and Agirre 2018). A phrase predicts the words around it, as a word does. With a window of 2,
 *
 *     the treaty [was signed] in Lisbon     gives `was signed` the contexts the, treaty, in, lisbon
 *
 * The contexts' vectors stay fixed, so the words' are what they would be with no phrases. A phrase
 * starts as a mean of its words, in which the rarer counts for more, and a rare one stays near
 * that.
 */
#ifndef GV_PHRASES_PHRASE_VECTORS_H
#define GV_PHRASES_PHRASE_VECTORS_H

#include "training/trainer.h"

/* Fails unless this is plain skip-gram on text. */
bool gv_check_phrase_input(const gv_pairing *pairing, const gv_training_settings *settings,
                           gv_error *error);

/* Adds at most `most` rows to `trained->words`. */
bool gv_train_phrases(const gv_pairing *pairing, const gv_training_settings *settings, size_t most,
                      gv_trained *trained, const gv_cancel *cancel, gv_error *error);

#endif
