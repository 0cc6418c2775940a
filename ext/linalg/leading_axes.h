/*
 * The first few principal axes, by subspace iteration. Multiplying some random directions by XᵀX
 * again and again turns them towards the axes of greatest scatter, and a small eigenproblem within
 * their span then sorts those out (Halko, Martinsson and Tropp 2011). Each round costs two thin
 * products, where all the axes of 2,000 x 4,096 numbers would take many seconds.
 */
#ifndef GV_LINALG_LEADING_AXES_H
#define GV_LINALG_LEADING_AXES_H

#include "linalg/eigen.h"

/* As gv_principal_axes_find, but only the first `wanted` axes are sure to be there and right. */
bool gv_leading_axes_find(gv_principal_axes *found, const gv_dense *data, size_t wanted,
                          const gv_cancel *cancel, gv_error *error);

#endif
