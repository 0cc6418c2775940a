/* Spearman's rank correlation. */
#ifndef GV_STATISTICS_SPEARMAN_H
#define GV_STATISTICS_SPEARMAN_H

#include <stddef.h>

#include "base/cancel.h"

typedef struct {
    double x, y;
} gv_point;

/*
 * Tied values share their mean rank. `*rho` is NaN if x or y is constant. The points are replaced
 * by their ranks, in some order.
 */
bool gv_spearman(gv_point *points, size_t count, double *rho, const gv_cancel *cancel,
                 gv_error *error);

#endif
