/*
 * Rotates one language's vectors into another's space, by MUSE's supervised method (Conneau et al.
 * 2018): Procrustes on a dictionary, and then again and again on the pairs that the rotation finds.
 */
#ifndef GV_ALIGNMENT_ALIGNMENT_H
#define GV_ALIGNMENT_ALIGNMENT_H

#include "search/csls.h"

enum { GV_REFINEMENT_WORDS = 15000 };

/* One Procrustes fit. */
typedef struct {
    size_t pairs;
    size_t rank;   /* the dimensions that the pairs settle */
    double cosine; /* the pairs' mean, once rotated */
} gv_fit;

/* Zero it first, and free its model even after a failure. */
typedef struct {
    gv_model model;     /* the source, rotated; its vectors keep their lengths */
    gv_fit first, last; /* on the dictionary, and the one that was kept */
    size_t refinements; /* fewer than were asked for if the pairs stopped changing */
} gv_alignment;

/* The models have one dimension. There is at least one pair, and no pair has a zero vector. */
bool gv_align(const gv_model *source, const gv_model *target, const gv_row_pair *pairs,
              size_t count, size_t refinements, const gv_search_means *means, gv_alignment *result,
              gv_error *error);

#endif
