/* PRAGMA integrity_check on a stored table, which SQLite asks for from 3.44 on. */
#ifndef GV_SQLITE_STORED_CHECK_H
#define GV_SQLITE_STORED_CHECK_H

#include "sqlite/plumbing/stored.h"

/* xIntegrity: reads everything that the table keeps, and reports the first damage. */
int gv_stored_check(sqlite3_vtab *vtab, const char *schema, const char *name, int flags,
                    char **problem);

#endif
