/* Solves symmetric positive definite systems. */
#ifndef GV_LINALG_CHOLESKY_H
#define GV_LINALG_CHOLESKY_H

#include "linalg/dense.h"

/* Replaces the lower triangle of A, which is all that is read, by L such that A = L Lᵀ. */
bool gv_cholesky(gv_dense *matrix, const gv_cancel *cancel, gv_error *error);

/* Replaces `vector`, b, by x such that A x = b. */
void gv_cholesky_solve(const gv_dense *factor, double *vector);

#endif
