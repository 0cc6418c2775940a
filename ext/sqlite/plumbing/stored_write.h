/*
 * INSERT, UPDATE and DELETE on a stored table, one row at a time. A row is checked whole before
 * anything is written, so one that is ignored or unchanged does not mark the table as edited.
 *
 * SQLite computes all of an UPDATE's rows first, and so it does for an INSERT that it sees reading
 * its own table. It cannot see into gv_vector('m', ...), so gramvec has to notice that an INSERT is
 * under way. SQLite adds a statement's rows to total_changes() when it ends, in a trigger too, and
 * a failed one takes its generation back. So the INSERT goes on for as long as both are what its
 * latest row left.
 */
#ifndef GV_SQLITE_STORED_WRITE_H
#define GV_SQLITE_STORED_WRITE_H

#include "sqlite/plumbing/stored.h"

/* The arguments are xUpdate's. */
bool gv_stored_change(gv_stored *table, int argc, sqlite3_value **argv, sqlite3_int64 *id,
                      gv_error *error);

/* What an unfinished INSERT has done to a handle's table, whose generation is now `generation`. */
gv_insertion *gv_stored_insertion(const gv_stored *handle, int64_t generation);

/* A failure that OR IGNORE passes over, and that hosts know as a broken constraint. */
#define gv_fail_constraint(error, code, ...)                                                       \
    (gv_error_set(error, GV_INVALID, __VA_ARGS__), (error)->host_code = (code), false)

#endif
