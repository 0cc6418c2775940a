/*
 * The Word Embedding Association Test (Caliskan, Bryson and Narayanan 2017). A target word's
 * association is its mean cosine with the attributes A less its mean cosine with the attributes B.
 * If the targets X have the associations .3 and .2, and the targets Y .1 and 0, then
 *
 *     statistic     = (.3 + .2) - (.1 + 0) = .4
 *     effect size   = (.25 - .05) / .129 = 1.55, over the standard deviation of all four
 *     p             = 1/6, since no other way to pick two of the four does as well
 */
#ifndef GV_BIAS_WEAT_H
#define GV_BIAS_WEAT_H

#include "model/model.h"
#include "statistics/split_test.h"

enum { GV_WEAT_X, GV_WEAT_Y, GV_WEAT_A, GV_WEAT_B, GV_WEAT_ROLES };

/* Distinct rows of a model, none of them zero. */
typedef struct {
    uint32_t *rows;
    size_t count;
} gv_weat_set;

typedef struct {
    const gv_matrix *vectors;
    gv_weat_set sets[GV_WEAT_ROLES];
} gv_weat_test;

size_t gv_weat_smallest_set(const gv_weat_test *test);

/* NaN where a set is empty, and the effect size also where all associations are equal. */
typedef struct {
    double effect_size, statistic;
    gv_split_result test;
} gv_weat_result;

bool gv_weat(const gv_weat_test *test, const gv_resampling *settings, gv_weat_result *result,
             const gv_cancel *cancel, gv_error *error);

/*
 * The first effect size less the second, for the same words in two models, with no interval. If the
 * models were alike, it would not matter which gave a target which of its two standardised
 * associations, so p is how often swapping them at random makes the difference as large.
 */
bool gv_weat_difference(const gv_weat_test tests[2], const gv_resampling *settings,
                        gv_test *difference, const gv_cancel *cancel, gv_error *error);

#endif
