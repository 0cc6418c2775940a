/* Queries for a batch search, with room for their hits. */
#ifndef GV_SEARCH_QUERY_SET_H
#define GV_SEARCH_QUERY_SET_H

#include "search/search_query.h"

/* A zeroed set is empty. */
typedef struct {
    gv_query *queries;
    gv_hit *hits;
    size_t count, k;
} gv_query_set;

/* Empties the set and makes room for `most` queries. */
bool gv_query_set_start(gv_query_set *set, size_t most, size_t k, gv_error *error);

void gv_query_set_add(gv_query_set *set, const float *vector, size_t dim);
void gv_query_set_add_row(gv_query_set *set, const gv_model *model, size_t row);
void gv_query_set_free(gv_query_set *set);

#endif
