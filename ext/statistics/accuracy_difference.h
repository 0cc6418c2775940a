/*
 * The mean of paired differences, when each question is built of one or two items that other
 * questions use too. Google's 19,544 analogies combine some 550 pairs of words, and a model that
 * misplaces one pair fails all its questions, so McNemar's test on questions would be far too sure.
 *
 * The variance adds up the products of the residuals of all questions that share an item
 * (Fafchamps and Gubert 2007). If four questions have the residuals +1, +1, -1 and -1, that is
 * 4 / 16 with no item shared, and (4 + 4) / 16 when the first two share one, and the last two.
 */
#ifndef GV_STATISTICS_ACCURACY_DIFFERENCE_H
#define GV_STATISTICS_ACCURACY_DIFFERENCE_H

#include "statistics/resampling.h"

/* Some questions, and their differences added up. */
typedef struct {
    double count, sum;
    int sign; /* +1 for those of an item; -1 for those of the same two, which both have counted */
} gv_question_group;

typedef struct {
    double count, sum, squares; /* of all the differences */
    gv_question_group *groups;
    size_t group_count;
} gv_differences;

/* The interval and p are NaN if every two questions share an item. */
gv_test gv_accuracy_difference(const gv_differences *all);

#endif
