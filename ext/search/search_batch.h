/*
 * Exact search for many queries in one pass. That is bound by arithmetic, so it multiplies in
 * integers (search_slab.h), and only the pairs left in doubt in floating point.
 */
#ifndef GV_SEARCH_SEARCH_BATCH_H
#define GV_SEARCH_SEARCH_BATCH_H

#include "search/search_query.h"

/*
 * Answers new queries, or improves on the one hit of a query whose `k` is 1. A row's score is its
 * cosine, to the bit that of gv_cosine, less its penalty. `penalties` is NULL, or has one for each
 * row, from -0.5 to 0.5.
 */
bool gv_search_batch(const gv_model *model, const double *penalties, gv_query *queries,
                     size_t count, const gv_search_means *means, gv_error *error);

#endif
