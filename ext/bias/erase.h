/*
 * LEACE (Belrose, Schneider-Joseph, Ravfogel, Cotterell, Raff and Biderman 2023): the affine map
 * that gives the nouns of every gender the same mean, so that no linear classifier can beat a
 * constant on them, while moving them as little as possible.
 */
#ifndef GV_BIAS_ERASE_H
#define GV_BIAS_ERASE_H

#include "bias/noun_vectors.h"

/* x becomes x - Σ (detector · (x - mean)) offset, over the rows. A zeroed one is empty. */
typedef struct {
    double *mean;
    gv_dense detectors; /* at most one row fewer than there are genders */
    gv_dense offsets;
} gv_eraser;

/*
 * `shrinkage`, from 0 to 1, moves the nouns' covariance towards a sphere of the same variance.
 * Centres their vectors in place. The eraser needs freeing even after a failure.
 */
bool gv_eraser_fit(gv_eraser *eraser, gv_noun_vectors *nouns, double shrinkage,
                   const gv_cancel *cancel, gv_error *error);

/* Zero rows stand for words with no vector, and stay zero. */
bool gv_eraser_apply(const gv_eraser *eraser, gv_matrix *vectors, const gv_cancel *cancel,
                     gv_error *error);

void gv_eraser_free(gv_eraser *eraser);

#endif
