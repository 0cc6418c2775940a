/* Loads a user's table of form, context and optionally weight as a context map. */
#ifndef GV_SQLITE_CONTEXT_MAP_LOAD_H
#define GV_SQLITE_CONTEXT_MAP_LOAD_H

#include "morphology/context_map.h"
#include "sqlite/plumbing/call.h"

/* The map lasts for the statement, at least. `fold` is the tokens' option. */
const gv_context_map *gv_load_context_map(const gv_call *call, const char *name, gv_folding fold,
                                          gv_error *error);

#endif
