/* Whether a database has room for a writer's result, asked before the work is done. */
#ifndef GV_SQLITE_STORED_ROOM_H
#define GV_SQLITE_STORED_ROOM_H

#include "sqlite/plumbing/stored_replace.h"

/*
 * Fails if vectors of `values` floats cannot replace the outputs' rows, for want of disk or under a
 * limit on the file's size. `released` bytes of temporary files will be gone by then. The estimate
 * errs towards trying, since a result that does not fit after all is still saved (stored_rescue.h).
 */
bool gv_outputs_check_room(const gv_output *outputs, size_t count, size_t values, uint64_t released,
                           gv_error *error);

#endif
