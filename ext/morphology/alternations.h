/*
 * The changes of spelling that mark gender again and again in a lexicon. Two words of one slot lose
 * the longer of the beginning and the end that they share, and what is left is counted:
 * altos/altas, rojos/rojas and nuevos/nuevas each give -os/-as. That then relates *muchos* to
 * *muchas*, though the lexicon gives them separate lemmas.
 */
#ifndef GV_MORPHOLOGY_ALTERNATIONS_H
#define GV_MORPHOLOGY_ALTERNATIONS_H

#include "morphology/readings.h"

/* Counts into `seen` each change between two words of one slot that share no gender. */
bool gv_alternations_learn(gv_vocabulary *seen, const gv_readings *readings,
                           const gv_cancel *cancel, gv_error *error);

/* Whether the two words differ by a change that was seen several times. */
bool gv_alternations_relate(const gv_vocabulary *seen, gv_str word, gv_str other);

#endif
