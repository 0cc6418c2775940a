/*
 * Groups the forms that the lexicon lacks, by analogy with those that it has. A treebank knows few
 * of a corpus's forms, and the others would go on giving gender away.
 *
 * 1. Two words of one group lose the longer of the beginning and the end that they share, and what
 *    is left is an alternation: petit/petite gives -/-e, and Swahili mzuri/kizuri gives m-/ki-.
 * 2. Any two words of the vocabulary that differ by a recurring alternation are a pair.
 * 3. The pairs that the lexicon knows tell how far each alternation can be trusted (precedents.h).
 *    In French -/-e is nearly always right after é (aimé/aimée), and often wrong after t
 * (port/porte).
 * 4. The other pairs are merged, surest first, if they are likely to be right and the lexicon says
 *    nothing against them.
 * 5. A pair that goes with nouns of different genders in the corpus needs far less trust, and may
 *    overrule a treebank, which has seen French final as an adjective and finale only as a noun.
 */
#ifndef GV_MORPHOLOGY_ALTERNATIONS_H
#define GV_MORPHOLOGY_ALTERNATIONS_H

#include "morphology/corpus_evidence.h"

bool gv_group_by_alternations(gv_word_groups *groups, const gv_neighbours *neighbours,
                              gv_error *error);

#endif
