/*
 * How a writer replaces all the rows of stored tables, at once or not at all. The result is bound
 * as a pointer to one INSERT into a hidden column, and that one xUpdate clears and fills every
 * output: of the ways to write from inside a SQL function, only this is atomic.
 */
#ifndef GV_SQLITE_STORED_REPLACE_H
#define GV_SQLITE_STORED_REPLACE_H

#include "sqlite/plumbing/stored_meta.h"

typedef struct {
    gv_stored *table;    /* a handle */
    const void *content; /* what its kind's `fill` takes */
} gv_output;

/*
 * Call this before the long work: it fails if the outputs could not be replaced now, and lets go of
 * the statement's snapshots, so that other connections may write meanwhile.
 */
bool gv_outputs_check(const gv_call *call, const gv_output *outputs, size_t count, gv_error *error);

bool gv_outputs_replace(const gv_output *outputs, size_t count, const gv_provenance *made,
                        gv_error *error);

/* The xUpdate side: whether the hidden column holds a command, and carrying it out. */
bool gv_outputs_is_command(sqlite3_value *value);
bool gv_outputs_obey(sqlite3_value *command, gv_error *error);

#endif
