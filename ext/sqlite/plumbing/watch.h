/*
 * A virtual table with no rows, through which SQLite tells gramvec of rollbacks and of the
 * connection's closing. The hooks that would tell the same are the host's.
 */
#ifndef GV_SQLITE_WATCH_H
#define GV_SQLITE_WATCH_H

#include "sqlite/plumbing/connection.h"

typedef struct gv_watch {
    sqlite3_vtab base;
    gv_connection *connection;
    bool in_transaction; /* so `rollbacks` misses none, to a savepoint or whole */
    uint64_t rollbacks;
    void *kept;                  /* may hold statements, since it goes before the host closes */
    void (*release)(void *kept); /* NULL until something is kept */
} gv_watch;

bool gv_register_watch(gv_connection *connection, gv_error *error);

/* NULL, with no error, if a table of the user's hides it. */
gv_watch *gv_watch_open(gv_connection *connection, gv_error *error);

/* Enters the open transaction, unless that would take a lock which it does not hold already. */
bool gv_watch_transaction(gv_watch *watch, gv_error *error);

#endif
