/* The orthogonal matrix closest to a square one: U Vᵀ of its singular value decomposition. */
#ifndef GV_LINALG_POLAR_H
#define GV_LINALG_POLAR_H

#include "linalg/dense.h"

/*
 * Replaces `matrix` by that factor, and gives the matrix's rank. Where the rank falls short many
 * factors are equally close, and this is one of them, orthogonal all the same.
 */
bool gv_polar_factor(gv_dense *matrix, size_t *rank, const gv_cancel *cancel, gv_error *error);

#endif
