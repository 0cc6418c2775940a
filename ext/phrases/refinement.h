/*
 * A better phrase table from a system's own translations: back-translation. Real Spanish put into
 * rough English is a parallel corpus whose Spanish side is right, so it tells how likely each
 * Spanish phrase is, given an English one. If `el crecimiento` became `growth` 6 times, `growth`
 * was written 10 times in all, and the starting table gave the pair 0.1, then
 *
 *     forward = (6 + 4 × 0.1) / (10 + 4)
 *
 * Real English put into Spanish gives `backward` likewise. Each direction also counts a little
 * towards the other, so that a pair seen in only one has both probabilities.
 */
#ifndef GV_PHRASES_REFINEMENT_H
#define GV_PHRASES_REFINEMENT_H

#include "phrases/pair_counts.h"

/* `counts` must outlive `table`, which is zeroed, and needs freeing even after a failure. */
bool gv_refine_phrases(gv_pair_list *table, const gv_pair_counts *counts, size_t candidates,
                       const gv_cancel *cancel, gv_error *error);

#endif
