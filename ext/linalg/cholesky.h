/* Solves symmetric positive definite systems. */
#ifndef GV_LINALG_CHOLESKY_H
#define GV_LINALG_CHOLESKY_H

#include "linalg/dense.h"

/* Replaces the lower triangle of A, which is all that is read, by L such that A = L Lᵀ. */
bool gv_cholesky(gv_dense *matrix, const gv_cancel *cancel, gv_error *error);

/* Replaces `vector`, b, by x such that A x = b. */
void gv_cholesky_solve(const gv_dense *factor, double *vector);

/* Replaces each of `rows`, b, by x such that L x = b. They are 0 before the column `start`. */
bool gv_cholesky_forward(const gv_dense *factor, gv_dense *rows, size_t start,
                         const gv_cancel *cancel, gv_error *error);

#endif
