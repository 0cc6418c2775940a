/*
 * A map of vectors, such as a rotation or an erasure:
 *
 *     GV_AFFINE_FULL       y = shift + M x, where the readers are the rows of M
 *     GV_AFFINE_LOW_RANK   y = shift + x + Σ (reader · x) writer, over `rank` pairs
 *
 * With `normalizes`, x is first scaled to length 1. With `keeps_length` instead, y is scaled to the
 * length of x. Its numbers lie in one array, which is also how it is stored: the form, the scaling
 * (0, 1 for `keeps_length`, or 2), the shift, the readers, and any writers.
 */
#ifndef GV_LINALG_AFFINE_H
#define GV_LINALG_AFFINE_H

#include "base/memory.h"

typedef enum { GV_AFFINE_FULL, GV_AFFINE_LOW_RANK } gv_affine_form;

/* A zeroed one is empty. */
typedef struct {
    double *values; /* to be freed */
    size_t count;
    gv_affine_form form;
    bool keeps_length, normalizes;
    size_t dim, rank;
    double *shift, *readers, *writers; /* in `values`, row after row */
} gv_affine;

/* Takes `form`, the scaling, `dim` and `rank` from `map`, and gives it zeros to fill in. */
bool gv_affine_init(gv_affine *map, gv_error *error);

/* Sets the other fields from `values`, `count` and `dim`. False if they describe no map. */
bool gv_affine_parse(gv_affine *map);

/* `y` does not overlap `x`. */
void gv_affine_apply(const gv_affine *map, const double *x, double *y);

#endif
