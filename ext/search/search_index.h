/*
 * Exact search for one query. That is bound by memory, so it reads a copy of the model with one
 * byte a dimension, and only the rows left in doubt in float32.
 */
#ifndef GV_SEARCH_SEARCH_INDEX_H
#define GV_SEARCH_SEARCH_INDEX_H

#include "search/search_query.h"

/* It does not point into its model. The arrays are by row, and padded to whole tiles. */
typedef struct {
    const gv_search_kernels *kernels; /* whose panels `codes` has */
    int8_t *codes;
    float *steps;  /* a row's unit vector is close to its codes times its step */
    float *errors; /* and no further from that than this */
    double *norms;
    size_t bytes;
} gv_search_index;

gv_search_index *gv_search_index_new(const gv_model *model, const gv_search_means *means,
                                     gv_error *error);

/* Takes NULL. */
void gv_search_index_free(void *index);

/* Answers a new query. Its scores are cosines, to the bit those of gv_cosine. */
bool gv_search_one(const gv_model *model, const gv_search_index *index, gv_query *query,
                   const gv_search_means *means, gv_error *error);

#endif
