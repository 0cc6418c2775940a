/*
 * Whether x or y follows a gold standard better: ρ(gold, x) - ρ(gold, y). The rows are resampled
 * whole, so what makes an item hard for both cancels, and two correlations whose own intervals
 * overlap may still differ clearly.
 */
#ifndef GV_STATISTICS_SPEARMAN_DIFFERENCE_H
#define GV_STATISTICS_SPEARMAN_DIFFERENCE_H

#include "base/cancel.h"
#include "statistics/resampling.h"

enum { GV_GOLD, GV_FIRST, GV_SECOND, GV_SCORE_COLUMNS };

typedef struct {
    double scores[GV_SCORE_COLUMNS];
} gv_scored_item;

/* NaN where a column is constant. Sorts the items. */
bool gv_spearman_difference(gv_scored_item *items, size_t count, const gv_resampling *settings,
                            gv_test *difference, const gv_cancel *cancel, gv_error *error);

#endif
