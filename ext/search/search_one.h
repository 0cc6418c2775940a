/*
 * Exact search for one query. That is bound by memory, so it scans the model's tiles, which bound
 * each row's cosine from both sides, and needs in float32 only the rows that they leave in doubt.
 *
 * Asked for the best one of three rows whose bounds are .70-.72, .69-.71 and .60-.62, the scan
 * leaves two. If the first then scores .715, the second is not read either.
 */
#ifndef GV_SEARCH_SEARCH_ONE_H
#define GV_SEARCH_SEARCH_ONE_H

#include "search/search_index.h"

typedef struct {
    float most;   /* that it may score */
    uint32_t row; /* of the model */
    int64_t id;   /* as its tile names it */
} gv_doubt;

/* A zeroed list is empty. Free `rows`, even after a failure. */
typedef struct {
    gv_doubt *rows;
    size_t count, capacity;
    size_t scanned; /* the rows that they were found among */
} gv_doubts;

/*
 * Scans for a new query, which skips no row. One that counts gains the rows that are surely above
 * its bar. For one that has hits, the likeliest doubts come first.
 */
bool gv_search_doubts(const gv_search_index *index, gv_query *query, const gv_search_means *means,
                      gv_doubts *doubts, gv_error *error);

/* The same on one thread, from tiles that are not kept. The query is not zero. */
bool gv_search_doubts_in_passing(gv_tile_source *each_tile, void *source, size_t dim,
                                 gv_query *query, const gv_search_means *means, gv_doubts *doubts,
                                 gv_error *error);

/* False if this doubt, and so each later one, can no longer change the answer. */
static inline bool gv_doubt_matters(const gv_doubt *doubt, const gv_query *query) {
    return !query->hits || doubt->most >= query->bar;
}

/* Finishes the query from the index's model. Its scores are, to the bit, those of gv_cosine. */
bool gv_doubts_settle(const gv_doubts *doubts, const gv_model *model, gv_query *query,
                      const gv_search_means *means, gv_error *error);

#endif
