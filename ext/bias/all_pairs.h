/*
 * The gap over all pairs of a set of nouns: (W - B) / (1 - B), where W is the mean over genders of
 * the mean cosine within one, and B the mean over pairs of genders of the mean cosine between them.
 *
 * No pair is visited. The vectors have length 1, so a gender of n nouns whose squared distances
 * from their centre add up to S has a mean cosine of 1 - S / (n - 1), and
 *
 *     1 - W = the mean of S / (n - 1)
 *     1 - B = the mean of S / n, plus the variance of the centres
 *
 * Take the genders {(1, 0), (0, 1)} and {(-1, 0), (0, -1)}. Each has S = 1, so W = 0. The centres
 * ±(½, ½) have variance 1, so B = -½, and the gap is ⅓.
 */
#ifndef GV_BIAS_ALL_PAIRS_H
#define GV_BIAS_ALL_PAIRS_H

#include "bias/noun_vectors.h"

typedef struct {
    const gv_noun_vectors *nouns;
    gv_dense residuals;              /* each noun less its gender's centre */
    double *squares;                 /* each residual's squared length */
    gv_dense offsets;                /* each gender's centre less the mean of the centres */
    double scatters[GV_MAX_GENDERS]; /* S */
    double separation;               /* the variance of the centres */
    double within, between;          /* as distances, 1 - W and 1 - B; NaN without such pairs */
    double gap;                      /* NaN too if all the nouns point the same way */
} gv_all_pairs;

/*
 * The vectors have length 1, and every gender has two or more. The result needs freeing even after
 * a failure.
 */
bool gv_all_pairs_measure(gv_all_pairs *pairs, const gv_noun_vectors *nouns,
                          const gv_cancel *cancel, gv_error *error);

/*
 * Each noun's jackknife pseudo-value, centred so that their mean is the gap. A gender of two has no
 * pair left without one of them, and then keeps its mean cosine.
 */
void gv_all_pairs_by_noun(const gv_all_pairs *pairs, double *values);

void gv_all_pairs_free(gv_all_pairs *pairs);

#endif
