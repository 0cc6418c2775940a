/*
 *     CREATE VIRTUAL TABLE model USING gv_vectors(file='wiki.it.vec', limit=100000);
 *
 * A stored table of word, vector and count, in insertion order:
 *
 *     <name>_gvrows(id, word, vector, count)
 *
 * Its dimension is the one declared with dim=, and otherwise that of the rows it holds. A writer's
 * content is a gv_model. Format 2 added what search scans (vectors_blocks.h), and the parts of the
 * model as a whole (stored_parts.h).
 */
#ifndef GV_SQLITE_TABLES_VECTORS_H
#define GV_SQLITE_TABLES_VECTORS_H

#include "sqlite/plumbing/stored.h"

extern const gv_stored_kind gv_vectors_kind;

enum { GV_VECTORS_WORD, GV_VECTORS_VECTOR, GV_VECTORS_COUNT }; /* the columns */

/* The dimension given at creation, which no writer may change, or 0. */
bool gv_vectors_declared_dim(gv_stored *table, size_t *dim, gv_error *error);

/* The dimension of the rows, else the declared one, else 0. */
bool gv_vectors_dim(gv_stored *table, size_t *dim, gv_error *error);

/* Fails unless a writer may put vectors of `dim` in the table. */
bool gv_vectors_accepts_dim(gv_stored *table, size_t dim, gv_error *error);

bool gv_vectors_count(gv_stored *table, int64_t *rows, gv_error *error);

/* Rows: rowid, word, vector, count, each checked for damage. `column` is as for a kind's scan. */
gv_rows *gv_vectors_scan(gv_stored *table, int column, gv_value key, gv_error *error);

#endif
