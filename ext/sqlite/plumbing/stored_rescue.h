/* Saves a writer's result to files when the database will not take it. */
#ifndef GV_SQLITE_STORED_RESCUE_H
#define GV_SQLITE_STORED_RESCUE_H

#include "sqlite/plumbing/stored_replace.h"

/*
 * Each output goes to a new file that only its owner can read, beside the database or else in the
 * temporary directory. `error` says why the write failed, and gains how to load the files.
 */
void gv_outputs_rescue(const gv_output *outputs, size_t count, gv_error *error);

#endif
