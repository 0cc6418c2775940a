/* The entry points. */
#include "gramvec.h"
#include "sqlite/plumbing/stored_module.h"
#include "sqlite/registry.h"

SQLITE_EXTENSION_INIT1

enum { OLDEST_SQLITE = 3040000 };

static bool register_all(gv_connection *connection, gv_error *error) {
    for (const gv_stored_kind *const *kind = gv_stored_kinds; *kind; kind++)
        if (!gv_register_stored_kind(connection, *kind, error))
            return false;
    for (const gv_function *const *list = gv_function_lists; *list; list++)
        for (const gv_function *function = *list; function->name; function++)
            if (!gv_register_function(connection, function, error))
                return false;
    return true;
}

static int initialize(sqlite3 *db, char **message, const sqlite3_api_routines *api,
                      bool query_only) {
#ifndef SQLITE_CORE
    if (sqlite3_api != api) /* other threads may be reading it */
        sqlite3_api = api;
#endif
    (void)api;
    gv_error error = {0};
    gv_connection *connection = NULL;
    if (sqlite3_libversion_number() < OLDEST_SQLITE)
        gv_error_set(&error, GV_INVALID, "needs SQLite 3.40 or later, and this is %s",
                     sqlite3_libversion());
    else if ((connection = gv_connection_new(db, query_only, &error)))
        register_all(connection, &error);
    gv_connection_release(connection);
    if (!gv_failed(&error))
        return SQLITE_OK;
    int code = gv_sql_finish_error(&error, "gramvec");
    if (message)
        *message = sqlite3_mprintf("%s", error.message);
    return code;
}

int sqlite3_gramvec_init(sqlite3 *db, char **message, const sqlite3_api_routines *api) {
    return initialize(db, message, api, false);
}

int sqlite3_gramvec_query_init(sqlite3 *db, char **message, const sqlite3_api_routines *api) {
    return initialize(db, message, api, true);
}
