/*
 * Named runs of bytes that belong to a model as a whole, such as its n-grams' vectors, or the
 * rotation that made it. They lie in blocks, so that a little of a huge part is cheap to read:
 *
 *     <name>_gvparts(name, block, data)
 *
 * A writer replaces them with the rows (stored_replace.h). They outlive edits of single rows, and
 * go with the last row. Their bytes are not checked here, so a reader must not trust them.
 */
#ifndef GV_SQLITE_STORED_PARTS_H
#define GV_SQLITE_STORED_PARTS_H

#include "sqlite/plumbing/stored.h"

enum { GV_PARTS_SINCE = 2 }; /* the format of gv_vectors that added them */

#define GV_PARTS_SHADOW                                                                            \
    {                                                                                              \
        .suffix = "gvparts", .since = GV_PARTS_SINCE,                                              \
        .definition = "(name TEXT NOT NULL, block INTEGER NOT NULL, data BLOB NOT NULL,"           \
                      " UNIQUE (name, block))"                                                     \
    }

/* A part in memory: `rows` runs of `row_bytes`, which start `stride_bytes` apart. */
typedef struct {
    const char *name; /* NULL ends a list */
    const void *data;
    size_t rows, row_bytes, stride_bytes;
} gv_part;

/* Adds a list of parts, which may be NULL, from a kind's `create` or a writer's one INSERT. */
bool gv_parts_write(gv_stored *table, const gv_part *parts, gv_error *error);

/* Adds one part piece by piece. Set the first two fields and zero the others. */
typedef struct {
    gv_stored *table;
    const char *name;
    int64_t blocks;
    gv_buffer pending;
} gv_part_writer;

bool gv_part_append(gv_part_writer *writer, gv_str bytes, gv_error *error);

/* Writes what is pending unless `error` is set, and frees the writer either way. */
bool gv_part_finish(gv_part_writer *writer, gv_error *error);

/* 0 if the table has no such part. */
bool gv_part_size(gv_stored *table, const char *name, uint64_t *size, gv_error *error);

/* Reads only the blocks that hold these bytes. If any is not there, the table is damaged. */
bool gv_part_read(gv_stored *table, const char *name, uint64_t offset, size_t size, void *to,
                  gv_error *error);

/* Finds blocks that are missing or cut short: in one part, or with NULL in all. */
bool gv_parts_check(gv_stored *table, const char *name, gv_error *error);

#endif
