/*
 * The permutation test of the all-pairs gap: how often shuffled genders give a gap as large.
 *
 * Forms of one lemma are alike, so the shuffle must not part them or join them. Lemmas whose forms
 * agree, as in gender, exchange their values whole. A lemma whose forms differ, as in case, has its
 * own values shuffled among them. With casa and case (Fem), libro (Masc) and mare (Masc), the Fem
 * goes to one of three lemmas, not to two of four forms.
 */
#ifndef GV_BIAS_GAP_PERMUTATION_H
#define GV_BIAS_GAP_PERMUTATION_H

#include "bias/all_pairs.h"
#include "statistics/resampling.h"

/* One-sided. NaN with no gap, or no resamples. */
bool gv_gap_permutation_p(const gv_all_pairs *pairs, const gv_resampling *settings, double *p,
                          const gv_cancel *cancel, gv_error *error);

#endif
