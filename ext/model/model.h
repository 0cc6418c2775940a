/* Word vectors in memory: a word's id is its row. */
#ifndef GV_MODEL_MODEL_H
#define GV_MODEL_MODEL_H

#include "base/cancel.h"
#include "base/string_table.h"
#include "linalg/matrix.h"

#define GV_NO_COUNT (-1)

typedef struct {
    gv_string_table words;
    int64_t *counts; /* by row, or GV_NO_COUNT */
    gv_matrix vectors;
    struct gv_model_spellings *spellings; /* filled by the first look-up that needs it */
} gv_model;

/* Room for `rows` zero vectors, with no words yet. The model needs freeing even after a failure. */
bool gv_model_init(gv_model *model, size_t rows, size_t dim, gv_error *error);

/* A copy that a writer may change. */
bool gv_model_copy(gv_model *copy, const gv_model *model, const gv_cancel *cancel, gv_error *error);

/*
 * The row of the word that a user means (spellings.h), or GV_NO_ID. Every function looks words up
 * this way, on the calling thread, and once the model has all its words.
 */
bool gv_model_find(const gv_model *model, gv_str word, uint32_t *row, const gv_cancel *cancel,
                   gv_error *error);

/* The memory that it holds. */
size_t gv_model_bytes(const gv_model *model);

/* A hash of the words and their vectors, chained through `seed`. */
uint64_t gv_model_hash(const gv_model *model, uint64_t seed);

void gv_model_free(gv_model *model);

#endif
