/*
 * Rows that a join looks up, in a private temporary database: SQLite keeps a bounded part of it in
 * memory, and the rest in a file that has no name.
 *
 * A look-up must offer every row that the query's `=` could accept, without knowing the affinity of
 * the other side: the text '007' equals 7 from an INTEGER column, but not from a TEXT one. So keys
 * are indexed with NUMERIC affinity, under which '007', '7' and 7.0 all meet, and the query's own
 * test then drops those that it tells apart.
 */
#ifndef GV_SQLITE_ROW_STORE_H
#define GV_SQLITE_ROW_STORE_H

#include "sqlite/plumbing/scan_plan.h"
#include "sqlite/plumbing/scope.h"

typedef struct gv_row_store gv_row_store;

/* Keeps the values whose bits are set in `columns`. */
gv_row_store *gv_row_store_new(const gv_scope *scope, uint64_t columns, gv_error *error);

/* Takes NULL. */
void gv_row_store_free(gv_row_store *store);

bool gv_row_store_add(gv_row_store *store, const gv_value *row, gv_error *error);

/* Starts on the rows that may match `keys`, in the order in which they were added. */
bool gv_row_store_find(gv_row_store *store, const gv_join_keys *keys, gv_error *error);

/* Moves to the next of them, and gives its number, from 1; or 0 at the end and on failure. */
size_t gv_row_store_next(gv_row_store *store, gv_error *error);

/* A kept value of the current row. */
sqlite3_value *gv_row_store_value(const gv_row_store *store, int column);

#endif
