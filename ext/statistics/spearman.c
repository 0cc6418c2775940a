#include "statistics/spearman.h"

#include <math.h>
#include <stdlib.h>

static int compare_points(const void *left, const void *right) {
    const gv_point *a = left, *b = right;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Turns each (x, y) into (y, the rank of x about the middle rank), so twice ranks both. */
static void rank_and_swap(gv_point *points, size_t count) {
    qsort(points, count, sizeof *points, compare_points);
    for (size_t first = 0, end = 0; first < count;) {
        while (end < count && points[end].x == points[first].x)
            end++;
        double rank = ((double)(first + end) - (double)count) / 2;
        for (; first < end; first++)
            points[first] = (gv_point){points[first].y, rank};
    }
}

bool gv_spearman(gv_point *points, size_t count, double *rho, const gv_cancel *cancel,
                 gv_error *error) {
    *rho = NAN;
    if (count < 2)
        return true;
    for (int side = 0; side < 2; side++) {
        if (!gv_proceed(cancel, error))
            return false;
        rank_and_swap(points, count);
    }
    double xx = 0, yy = 0, xy = 0;
    for (size_t i = 0; i < count; i++) {
        xx += points[i].x * points[i].x;
        yy += points[i].y * points[i].y;
        xy += points[i].x * points[i].y;
    }
    if (xx > 0 && yy > 0)
        *rho = fmax(-1, fmin(1, xy / sqrt(xx * yy)));
    return true;
}
