/*
 * How a writer replaces all the rows of stored tables, at once or not at all. The result is bound
 * as a pointer to one INSERT into a hidden column, and that one xUpdate clears and fills every
 * output: of the ways to write from inside a SQL function, only this is atomic.
 *
 * A writer starts with gv_job_is_repeat, calls gv_outputs_check, works, and ends with
 * gv_outputs_replace.
 */
#ifndef GV_SQLITE_STORED_REPLACE_H
#define GV_SQLITE_STORED_REPLACE_H

#include "model/model.h"
#include "sqlite/plumbing/jobs.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/plumbing/stored_parts.h"

typedef struct {
    gv_stored *table; /* a handle */
    const gv_model *content;
} gv_output;

/*
 * Call this before the long work: it fails if the outputs could not be replaced now, and lets go of
 * the statement's snapshots, so that other connections may write meanwhile. If some query keeps a
 * snapshot open, it holds the write lock until gv_outputs_replace instead: SQLite lets no one write
 * from a snapshot that another's commit has outdated.
 *
 * `values` counts the result's floats, for gv_outputs_check_room; it is 0 if not yet known.
 */
bool gv_outputs_check(const gv_call *call, const gv_output *outputs, size_t count, size_t values,
                      gv_error *error);

/* Saves the result to files if it cannot be stored, unless on an interrupt or for want of memory.
 */
bool gv_outputs_replace(const gv_output *outputs, size_t count, const gv_provenance *made,
                        gv_error *error);

/* The same, and gives the first output a list of parts. Those are not saved to files. */
bool gv_outputs_replace_with(const gv_output *outputs, size_t count, const gv_part *parts,
                             const gv_provenance *made, gv_error *error);

/* The xUpdate side: whether the hidden column holds a command, and carrying it out. */
bool gv_outputs_is_command(sqlite3_value *value);
bool gv_outputs_obey(sqlite3_value *command, gv_error *error);

#endif
