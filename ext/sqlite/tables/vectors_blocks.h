/*
 * What search scans (search/search_tile.h), kept beside a model's rows so that a new connection
 * need not read those:
 *
 *     <name>_gvblocks(last_id, first_id, checksum, tile)
 *
 * A block's tile holds every row from `first_id` to `last_id`. Rows that are in no block are loose,
 * and a reader rounds them itself, so a block may be deleted at any time, and none is ever stale:
 *
 *     blocks 1-256 and 257-512     UPDATE of row 300 deletes the second, before the row changes
 *     block 1-256, loose 257-512   which is what a search in that transaction reads
 *     blocks 1-256 and 257-512     just before the commit
 */
#ifndef GV_SQLITE_TABLES_VECTORS_BLOCKS_H
#define GV_SQLITE_TABLES_VECTORS_BLOCKS_H

#include "search/search_index.h"
#include "sqlite/plumbing/stored.h"

enum { GV_BLOCKS_SINCE = 2 }; /* the format that added them */

#define GV_BLOCKS_SHADOW                                                                           \
    {                                                                                              \
        .suffix = "gvblocks", .since = GV_BLOCKS_SINCE,                                            \
        .definition = "(last_id INTEGER PRIMARY KEY, first_id INTEGER NOT NULL,"                   \
                      " checksum INTEGER NOT NULL, tile BLOB NOT NULL)"                            \
    }

/* Rowids, with both ends. */
typedef struct {
    int64_t first, last;
} gv_id_range;

#define GV_ALL_IDS ((gv_id_range){INT64_MIN, INT64_MAX})

/* To be called before the row `id` is added, removed or given another vector. */
bool gv_blocks_loosen(gv_stored *table, int64_t id, gv_error *error);

/* Makes blocks of the runs of loose rows that reach into `range`, unless they are short. */
bool gv_blocks_pack(gv_stored *table, gv_id_range range, gv_error *error);

/* Fills a zeroed index with all the rows that a handle sees. Their ids are rowids. */
bool gv_blocks_load(gv_stored *table, gv_search_index *index, gv_error *error);

/* The same tiles one at a time. `table` is a handle. */
gv_tile_source gv_blocks_each;

/* Whether a table's blocks take at least so many bytes. */
bool gv_blocks_reach(gv_stored *table, size_t dim, size_t bytes, bool *reach, gv_error *error);

/* Holds each block to its rows. */
bool gv_blocks_check(gv_stored *table, gv_error *error);

#endif
