/* What gramvec keeps for each connection. Only its virtual tables hold statements, so the host can
 * close. */
#ifndef GV_SQLITE_CONNECTION_H
#define GV_SQLITE_CONNECTION_H

#include "sqlite/plumbing/sql.h"

typedef struct {
    sqlite3 *db;
    bool query_only;              /* loaded by sqlite3_gramvec_query_init */
    bool has_untrusted;           /* the functions that it leaves out are registered */
    int references;               /* one for each registered function and module */
    int depth;                    /* gramvec calls now on the stack */
    int loops;                    /* table functions' cursors that are on a row */
    uint64_t writes;              /* counts changes to stored tables, so that open handles notice */
    struct gv_stored *tables;     /* every open stored table */
    struct gv_cache_entry *cache; /* what was loaded from them, most recently used first */
    struct gv_watch *watch;       /* NULL until it is needed */
    size_t cache_size;            /* in bytes */
    int64_t loads;                /* into the cache */
} gv_connection;

/* Ties a function or a kind of table to its connection, as SQLite's user data. */
typedef struct {
    gv_connection *connection;
    const void *definition;
} gv_binding;

/* Starts with one reference. */
gv_connection *gv_connection_new(sqlite3 *db, bool query_only, gv_error *error);
void gv_connection_release(gv_connection *connection);

gv_binding *gv_binding_new(gv_connection *connection, const void *definition, gv_error *error);
void gv_binding_free(void *binding);

/* The module's user data is a binding of `definition`. */
bool gv_register_module(gv_connection *connection, const char *name, const sqlite3_module *module,
                        const void *definition, gv_error *error);

/* Brackets work that may run nested SQL, so that a view that reads itself ends in an error. */
bool gv_connection_enter(gv_connection *connection, gv_error *error);

static inline void gv_connection_leave(gv_connection *connection) {
    connection->depth--;
}

#endif
