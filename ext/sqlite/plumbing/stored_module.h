/* The virtual table module that serves every kind of stored table. */
#ifndef GV_SQLITE_STORED_MODULE_H
#define GV_SQLITE_STORED_MODULE_H

#include "sqlite/plumbing/stored.h"

bool gv_register_stored_kind(gv_connection *connection, const gv_stored_kind *kind,
                             gv_error *error);

#endif
