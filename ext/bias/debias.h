/*
 * Hard debiasing (Bolukbasi, Chang, Zou, Saligrama and Kalai 2016). The method is defined on unit
 * vectors; here each word gets its length back afterwards, which changes no cosine.
 */
#ifndef GV_BIAS_DEBIAS_H
#define GV_BIAS_DEBIAS_H

#include "base/cancel.h"
#include "linalg/affine.h"
#include "model/model.h"

/* Two rows of a model, neither of them zero. */
typedef struct {
    uint32_t first, second;
} gv_word_pair;

/*
 * Fills `direction` with the first principal component of the pairs, each centred on its own mean.
 * `*explained` is its share of their variance.
 */
bool gv_debias_direction(const gv_matrix *vectors, const gv_word_pair *pairs, size_t count,
                         double *direction, double *explained, const gv_cancel *cancel,
                         gv_error *error);

/* Makes a row orthogonal to the direction. `scratch` has room for one vector. */
void gv_debias_neutralize(gv_matrix *vectors, uint32_t row, const double *direction,
                          double *scratch);

/* Makes two rows mirror images across the direction. `scratch` has room for two vectors. */
void gv_debias_equalize(gv_matrix *vectors, gv_word_pair pair, const double *direction,
                        double *scratch);

/* Fills `map`, which is zero, with what gv_debias_neutralize does. */
bool gv_debias_as_affine(const double *direction, size_t dim, gv_affine *map, gv_error *error);

#endif
