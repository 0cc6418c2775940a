/*
 * The permutation test of a split: of all the ways to choose k of n values, the share whose sum is
 * at least that of the first k. With the values 5, 3 | 4, 1, the six sums are 9, 8, 7, 6, 5 and 4,
 * and two of them reach 8, so p is 1/3.
 *
 * It is exact without visiting every choice. The sums of each half of the values are listed in
 * order, by how many they take, and one pass over two lists counts the pairs that reach the bar
 * (Horowitz and Sahni 1974). Choosing 20 of 40 takes two million sums in place of 138 billion.
 */
#ifndef GV_STATISTICS_SPLIT_TEST_H
#define GV_STATISTICS_SPLIT_TEST_H

#include "base/cancel.h"
#include "statistics/resampling.h"

typedef struct {
    double p;   /* NaN if it needs resamples and has none */
    bool exact; /* otherwise it is from random choices, and the given one */
} gv_split_result;

/* `chosen` is from 1 to `count` - 1. The values are overwritten. */
bool gv_split_test(double *values, size_t count, size_t chosen, const gv_resampling *settings,
                   gv_split_result *result, const gv_cancel *cancel, gv_error *error);

#endif
