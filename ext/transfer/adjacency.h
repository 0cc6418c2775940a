/* A set of ids for each of many ids. Add pairs to a zeroed one, then close it, then read it. */
#ifndef GV_TRANSFER_ADJACENCY_H
#define GV_TRANSFER_ADJACENCY_H

#include "base/cancel.h"
#include "transfer/space_entry.h"

typedef struct {
    uint32_t from, to;
} gv_id_pair;

typedef struct {
    gv_id_pair *pairs; /* until it is closed */
    size_t count, capacity;
    size_t *starts; /* where each set begins in `members`, and where the last one ends */
    uint32_t *members;
} gv_adjacency;

bool gv_adjacency_add(gv_adjacency *sets, uint32_t from, uint32_t to, gv_error *error);

/* Sorts each set and drops its repeats. Every `from` must be below `set_count`. */
bool gv_adjacency_close(gv_adjacency *sets, size_t set_count, const gv_cancel *cancel,
                        gv_error *error);

static inline gv_id_list gv_adjacent(const gv_adjacency *sets, size_t from) {
    return (gv_id_list){sets->starts[from + 1] - sets->starts[from],
                        sets->members + sets->starts[from]};
}

/* Where in `members` a pair that was added has come to be. */
size_t gv_adjacency_place(const gv_adjacency *sets, uint32_t from, uint32_t to);

void gv_adjacency_free(gv_adjacency *sets);

#endif
