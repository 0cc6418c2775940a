/*
 * Finds the rest of a group that still lacks a value. Lexicons give *del* and *della*, or *lui* and
 * *lei*, separate lemmas, and no alternation is regular enough to relate such words.
 *
 * The commonest function words, and the words that the corpus shows to agree, are compared in
 * spelling, grammar and frequency, each from 0 to 1. The pairs that pass are_counterparts() are
 * merged, the most alike first, while each adds a value to the other. A word that is still alone
 * may then join a whole group as a variant, as *bel* joins *bello*.
 *
 * *Del* and *della* begin with the same 3 letters, of a mean length of 4, so their spelling is
 * 0.75. *Dal* and *della* have 0.25, which is too little. Russian *кто* and *что* have 0.
 */
#ifndef GV_MORPHOLOGY_COUNTERPARTS_H
#define GV_MORPHOLOGY_COUNTERPARTS_H

#include "morphology/word_groups.h"

bool gv_group_counterparts(gv_word_groups *groups, gv_error *error);

#endif
