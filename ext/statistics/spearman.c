#include "statistics/spearman.h"

#include <math.h>

#include "base/sort.h"

static int compare_points(const void *left, const void *right) {
    const gv_point *a = left, *b = right;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Turns each (x, y) into (y, the rank of x about the middle rank), so twice ranks both. */
static bool rank_and_swap(gv_point *points, size_t count, const gv_cancel *cancel,
                          gv_error *error) {
    if (!gv_sort(points, count, sizeof *points, compare_points, cancel, error))
        return false;
    for (size_t first = 0, end = 0; first < count;) {
        while (end < count && points[end].x == points[first].x)
            end++;
        double rank = ((double)(first + end) - (double)count) / 2;
        for (; first < end; first++)
            points[first] = (gv_point){points[first].y, rank};
    }
    return true;
}

bool gv_spearman(gv_point *points, size_t count, double *rho, const gv_cancel *cancel,
                 gv_error *error) {
    *rho = NAN;
    if (count < 2)
        return true;
    for (int side = 0; side < 2; side++)
        if (!rank_and_swap(points, count, cancel, error))
            return false;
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
