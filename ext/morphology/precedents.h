/*
 * How far an alternation can be trusted, by the pairs that the lexicon knows: step 3 of
 * alternations.h. A pair is right if the lexicon has put its two words in one group.
 *
 * The share of right pairs is taken for the alternation alone, and then after each last one, two
 * and three letters of the stem. Each share starts from the one before it, as if that were two more
 * pairs. Say -/-e is right in 40% of all pairs, and in all 18 whose stem ends in é. Then the chance
 * of aimé/aimée is (18 + 2 * 0.4) / (18 + 2) = 0.94.
 *
 * Where one word of a pair is known to agree, only the pairs of such words are its precedents.
 */
#ifndef GV_MORPHOLOGY_PRECEDENTS_H
#define GV_MORPHOLOGY_PRECEDENTS_H

#include "morphology/affix_pairs.h"

/* A zeroed one is empty. */
typedef struct {
    gv_string_table contexts;
    struct gv_precedent_tally *tallies; /* by context */
    size_t capacity;
} gv_precedents;

bool gv_precedents_add(gv_precedents *self, gv_word_groups *groups, const gv_affix_pair *pair,
                       gv_error *error);

/* From 0 to 1: that the two words differ in the feature alone. */
double gv_precedents_chance(const gv_precedents *self, const gv_word_groups *groups,
                            const gv_affix_pair *pair);

void gv_precedents_free(gv_precedents *self);

/* Whether the lexicon tags them as one word's two genders, and only their lemmas differ. */
bool gv_are_complements(const gv_word_groups *groups, const uint32_t words[2]);

#endif
