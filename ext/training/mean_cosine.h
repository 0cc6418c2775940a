/*
 * How alike a model's words are: near 1 when training has left them all pointing one way.
 *
 * For n unit vectors with the sum s, |s|² is n plus the cosines of all n(n - 1) ordered pairs, so
 * one pass gives their mean. (1, 0), (1, 0) and (0, 1) have |s|² = 5, and the mean (5 - 3) / 6.
 */
#ifndef GV_TRAINING_MEAN_COSINE_H
#define GV_TRAINING_MEAN_COSINE_H

#include "base/cancel.h"
#include "linalg/matrix.h"

/* Zero rows have no cosine and are left out. The mean is NaN unless two rows remain. */
bool gv_mean_cosine(const gv_matrix *vectors, double *mean, const gv_cancel *cancel,
                    gv_error *error);

#endif
