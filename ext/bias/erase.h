/*
 * LEACE (Belrose, Schneider-Joseph, Ravfogel, Cotterell, Raff and Biderman 2023): the affine map
 * that gives the nouns of every gender the same mean, so that no linear classifier can beat a
 * constant on them, while moving them as little as possible.
 *
 * With two genders whose means differ by d, and the nouns' covariance C, a vector's gender is read
 * by the detector C⁻¹d / (d · C⁻¹d), and that much of d is taken from it. If d = (2, 2) and C has
 * the variances 1 and 3, the detector is (3/8, 1/8), so (2, 0) from the mean becomes (1/2, -3/2).
 *
 * Few nouns understate C along some axes, and the detector then magnifies whatever other words
 * have there. So C is shrunk towards a sphere, which leaves the genders' means equal all the same.
 */
#ifndef GV_BIAS_ERASE_H
#define GV_BIAS_ERASE_H

#include "bias/noun_vectors.h"
#include "linalg/affine.h"

/* x becomes x - Σ (detector · (x - mean)) offset, over the rows. A zeroed one is empty. */
typedef struct {
    double *mean;
    gv_dense detectors; /* at most one row fewer than there are genders */
    gv_dense offsets;
    double shrinkage;
} gv_eraser;

/*
 * `shrinkage`, from 0 to 1, moves the nouns' covariance towards a sphere of the same variance; a
 * negative one is estimated from the nouns. Centres their vectors in place. The eraser needs
 * freeing even after a failure.
 */
bool gv_eraser_fit(gv_eraser *eraser, gv_noun_vectors *nouns, double shrinkage,
                   const gv_cancel *cancel, gv_error *error);

/*
 * Zero rows stand for words with no vector, and stay zero. `*moved` is the mean cosine of the
 * others with their old selves.
 */
bool gv_eraser_apply(const gv_eraser *eraser, gv_matrix *vectors, double *moved,
                     const gv_cancel *cancel, gv_error *error);

/* Fills `map`, which is zero but perhaps for `normalizes`. */
bool gv_eraser_as_affine(const gv_eraser *eraser, gv_affine *map, gv_error *error);

void gv_eraser_free(gv_eraser *eraser);

#endif
