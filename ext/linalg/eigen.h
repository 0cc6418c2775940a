/* Eigenvectors of symmetric matrices, and the principal axes of a set of vectors. */
#ifndef GV_LINALG_EIGEN_H
#define GV_LINALG_EIGEN_H

#include "linalg/dense.h"

/*
 * Reads the lower triangle of a symmetric matrix, and replaces the matrix by its orthonormal
 * eigenvectors, one a row. `values` takes their eigenvalues, greatest first.
 */
bool gv_symmetric_eigen(gv_dense *matrix, double *values, const gv_cancel *cancel, gv_error *error);

/* The same for products of float32 data, keeping the rows that the data has any extent along. */
bool gv_leading_eigen(gv_dense *matrix, double *values, const gv_cancel *cancel, gv_error *error);

/* A zeroed one is empty. */
typedef struct {
    gv_dense axes;   /* orthonormal rows, as many as the data's rank */
    double *scatter; /* the data's sum of squares along each axis, greatest first */
} gv_principal_axes;

/*
 * The axes of the rows of `data` about the origin, so centre them first for a PCA. Time and memory
 * follow the shorter side of `data`. The result needs freeing even after a failure.
 */
bool gv_principal_axes_find(gv_principal_axes *found, const gv_dense *data, const gv_cancel *cancel,
                            gv_error *error);
void gv_principal_axes_free(gv_principal_axes *found);

#endif
