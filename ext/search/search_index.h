/* A model as tiles (search_tile.h), in the order of its rows. It does not point into the model. */
#ifndef GV_SEARCH_SEARCH_INDEX_H
#define GV_SEARCH_SEARCH_INDEX_H

#include "search/search_query.h"
#include "search/search_tile.h"

typedef struct {
    gv_tile *tile; /* which need not be full */
    size_t first;  /* the model's row that it starts with */
    bool owns;     /* whether a block of memory, which later tiles may share, starts there */
} gv_index_entry;

/* Set `dim` and zero the rest. */
typedef struct {
    size_t dim;
    gv_index_entry *entries;
    size_t count, capacity;
    size_t spare; /* tiles that the last block of memory still has room for */
    size_t bytes;
} gv_search_index;

/* Appends an empty tile, to be filled before the next is asked for. */
gv_tile *gv_index_add_tile(gv_search_index *index, gv_error *error);

/* Appends a row of a matrix. */
bool gv_index_add_row(gv_search_index *index, const gv_search_kernels *kernels, int64_t id,
                      const float *vector, gv_error *error);

/* Appends all the rows of a matrix. */
bool gv_index_add_matrix(gv_search_index *index, const gv_matrix *vectors,
                         const gv_search_means *means, gv_error *error);

size_t gv_index_rows(const gv_search_index *index);

void gv_index_free(gv_search_index *index);

#endif
