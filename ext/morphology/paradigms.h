/*
 * Groups the words that the lexicon puts in one paradigm.
 *
 * 1. The words of a slot form a group, if the slot's lemma is their main one. A word that fills two
 *    slots of that lemma joins them: Polish *nowe* is neuter singular and also plural, so the
 *    singular could not hide its gender without the plural.
 * 2. Weaker evidence only completes a group that lacks a value. That is a reading that a treebank
 *    has once, a reading under another lemma (*usata* under *usare*), or two slots of which one
 *    leaves features unmarked: for Number, French *les* has no gender, and completes *le* and *la*.
 *
 * A lexicon with no counts cannot say that a reading is rare. So a word that may be a particle, and
 * is far commoner than the rest of its paradigm, is left out if the paradigm can do without it.
 */
#ifndef GV_MORPHOLOGY_PARADIGMS_H
#define GV_MORPHOLOGY_PARADIGMS_H

#include "morphology/word_groups.h"

bool gv_group_paradigms(gv_word_groups *groups, gv_error *error);

#endif
