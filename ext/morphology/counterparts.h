/*
 * Merges each gendered group with its counterpart: the group that is the same word in the genders
 * which it lacks. The lexicon does not link them where it gives *del* and *della* separate lemmas.
 *
 * 1. Each gendered merge candidate is compared with every candidate that has a gender it lacks, in
 *    spelling, grammar, frequency and, with corpus evidence, use. Each runs from 0 to 1.
 * 2. A pair is a match if it differs by a regular alternation, or passes the thresholds of
 *    counterparts.c. Its score is a weighted sum of the four.
 * 3. Matches between two gendered groups are merged, best first, while they add a gender. Then a
 *    group that is still gendered may join one that is not, as a variant spelling.
 *
 * *Del* shares 3 letters with *della*, of a mean length of 4, so their spelling is 0.75. With
 * *nella* it is 0.5. Both pairs are function words of one category, so both match. *Della* scores
 * higher, and once it has merged the group is no longer gendered, which leaves *nella* for *nel*.
 */
#ifndef GV_MORPHOLOGY_COUNTERPARTS_H
#define GV_MORPHOLOGY_COUNTERPARTS_H

#include "morphology/corpus_evidence.h"

/* Goes by likeness in spelling, grammar and frequency, and in use if `evidence` is not NULL. */
bool gv_match_counterparts(gv_word_groups *groups, const gv_corpus_evidence *evidence,
                           const gv_cancel *cancel, gv_error *error);

#endif
