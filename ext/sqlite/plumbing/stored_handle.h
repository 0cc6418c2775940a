/* How a function reads a stored table that it was given the name of. */
#ifndef GV_SQLITE_STORED_HANDLE_H
#define GV_SQLITE_STORED_HANDLE_H

#include "sqlite/plumbing/stored.h"

/* A checked handle, which the statement owns: later calls get it back cheaply. */
gv_stored *gv_stored_open(const gv_call *call, const char *name, const gv_stored_kind *kind,
                          gv_error *error);

/* The same, for the table that an argument names. */
gv_stored *gv_arg_stored(const gv_call *call, int index, const gv_stored_kind *kind,
                         gv_error *error);

/* Whether the table `name`, which must exist, is of this kind. */
bool gv_stored_is(const gv_call *call, const char *name, const gv_stored_kind *kind, bool *is,
                  gv_error *error);

/* Lets go of the snapshots that the statement's handles hold, until each is next opened. */
void gv_stored_unpin(const gv_call *call);

#endif
