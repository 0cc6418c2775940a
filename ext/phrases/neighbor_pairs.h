/* The pairs of rows of two models in which either is among the other's nearest. */
#ifndef GV_PHRASES_NEIGHBOR_PAIRS_H
#define GV_PHRASES_NEIGHBOR_PAIRS_H

#include "phrases/pair_list.h"
#include "search/search_query.h"

typedef struct {
    const gv_model *model;
    uint32_t *rows; /* those that take part */
    size_t count;
    double *bars; /* by row of the model: set to the cosine of its last neighbour */
} gv_searched_rows;

/* Of `pair`, only the phrases are set. */
typedef bool gv_neighbor_visitor(void *state, gv_phrase_pair pair, double cosine, gv_error *error);

/* Visits each pair once. */
bool gv_pair_neighbors(const gv_searched_rows sides[GV_BOTH_SIDES], const gv_search_means *means,
                       gv_neighbor_visitor *visit, void *state, gv_error *error);

#endif
