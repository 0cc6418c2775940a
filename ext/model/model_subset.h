/* Models made of some of another's words. Each needs freeing even after a failure. */
#ifndef GV_MODEL_MODEL_SUBSET_H
#define GV_MODEL_MODEL_SUBSET_H

#include "model/model.h"

/* Copies the given rows, which are distinct, in that order. */
bool gv_model_select(gv_model *subset, const gv_model *model, const uint32_t *rows, size_t count,
                     gv_error *error);

/* The `most` words of highest count, in that order. Ties and words with no count keep theirs. */
bool gv_model_commonest(gv_model *subset, const gv_model *model, size_t most, gv_error *error);

#endif
