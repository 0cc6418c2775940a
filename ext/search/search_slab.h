/*
 * The estimates of a batch search: its queries, and a slab of the model's rows at a time, rounded
 * either to int16 or to bytes. Bytes multiply twice as fast where the CPU has an instruction for
 * them, but their margin (search_tile.h) is some 0.02 where that of int16 is 0.0003.
 */
#ifndef GV_SEARCH_SEARCH_SLAB_H
#define GV_SEARCH_SEARCH_SLAB_H

#include "search/search_shortlist.h"
#include "search/search_tile.h"

/* The estimate of a cosine of 1. Even with a penalty, an estimate stays well inside int32. */
#define GV_UNIT_SCORE (GV_UNIT_CODE * GV_UNIT_CODE)

enum { GV_NO_SCORE = INT32_MIN }; /* above no threshold */

typedef struct {
    int32_t offsets[GV_TILE_ROWS]; /* minus the penalty; GV_NO_SCORE for a zero vector or no row */
    float errors[GV_TILE_ROWS];
    double worst_error;
} gv_slab_tile;

/* Set `rows`, but for its norms, and zero the rest. */
typedef struct {
    gv_scored_rows rows;
    bool in_bytes; /* after a change, the queries and the tiles are to be rounded again */
    gv_slab_tile *tiles;
    size_t tile_bytes;
    char *row_codes;
    int16_t *query_codes;
    int8_t *query_bytes;
    gv_byte_query *byte_queries;
    double *query_errors;
} gv_slab;

/* It needs freeing even after a failure. */
bool gv_slab_init(gv_slab *slab, size_t tiles, size_t queries, gv_error *error);
void gv_slab_free(gv_slab *slab);

/* Threads may share out the calls of either. Tile 0 starts at the row `rows.first`. */
void gv_slab_round_query(const gv_slab *slab, size_t index, const gv_query *query);
void gv_slab_round_tile(const gv_slab *slab, size_t tile);

/* GV_TILE_ROWS estimates for each query of the group that starts at `first_query`. */
void gv_slab_estimate(const gv_slab *slab, size_t tile, size_t first_query, int32_t *estimates);

/* How far from its estimate a score may lie. */
static inline double gv_slab_margin(const gv_slab *slab, size_t query, double row_error) {
    return row_error + slab->query_errors[query] * (1 + row_error) + GV_FLOAT_SLACK;
}

#endif
