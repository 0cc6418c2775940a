/* A word that can be measured: one whose vector has a direction. */
#ifndef GV_BIAS_USABLE_WORD_H
#define GV_BIAS_USABLE_WORD_H

#include "linalg/vector.h"
#include "model/model.h"

/* As gv_model_find, but a zero vector gives GV_NO_ID too. */
static inline bool gv_find_usable(const gv_model *model, gv_str word, uint32_t *row,
                                  const gv_cancel *cancel, gv_error *error) {
    if (!gv_model_find(model, word, row, cancel, error))
        return false;
    if (*row != GV_NO_ID && gv_norm(gv_matrix_row(&model->vectors, *row), model->vectors.dim) == 0)
        *row = GV_NO_ID;
    return true;
}

#endif
