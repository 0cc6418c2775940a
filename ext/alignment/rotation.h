/* The rotation that best takes some words to their translations (orthogonal Procrustes). */
#ifndef GV_ALIGNMENT_ROTATION_H
#define GV_ALIGNMENT_ROTATION_H

#include "linalg/affine.h"
#include "search/csls.h"

/* Words that translate each other. None has a zero vector. */
typedef struct {
    const gv_model *source, *target;
    const gv_row_pair *pairs;
    size_t count;
} gv_anchors;

typedef struct {
    size_t pairs;
    size_t rank;   /* the dimensions that the pairs settle */
    double cosine; /* the pairs' mean, once rotated */
} gv_fit;

typedef struct {
    const gv_search_means *means;
    gv_matrix matrix; /* rotated[i] = row i . vector */
    gv_fit fit;
} gv_rotation;

/* Sets the rotation that gives the pairs the greatest mean cosine. */
bool gv_rotation_fit(gv_rotation *rotation, const gv_anchors *known, gv_error *error);

/* `to` is a copy of `from`, whose vectors are replaced. They keep their lengths. */
bool gv_rotation_apply(const gv_rotation *rotation, const gv_model *from, gv_model *to,
                       gv_error *error);

/* Makes `map` the same rotation. */
bool gv_rotation_export(const gv_rotation *rotation, gv_affine *map, gv_error *error);

/* The cosine of each pair, with its source rotated. */
bool gv_rotation_cosines(const gv_rotation *rotation, const gv_anchors *known, double *cosines,
                         gv_error *error);

#endif
