/* One query of a gv_vectors table, answered from its blocks and the few rows that they point to. */
#ifndef GV_SQLITE_TABLES_VECTORS_NEAREST_H
#define GV_SQLITE_TABLES_VECTORS_NEAREST_H

#include "search/search_query.h"
#include "sqlite/plumbing/stored.h"

/*
 * Answers a new query of `dim` dimensions, which skips no row and is not zero. Gives the model
 * whose words the hits' rows name: the table's own if that is loaded, and otherwise `read`, which
 * comes zeroed and is to be freed.
 */
const gv_model *gv_vectors_answer(gv_stored *table, gv_query *query, size_t dim,
                                  const gv_search_means *means, gv_model *read, gv_error *error);

#endif
