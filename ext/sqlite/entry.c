/* The entry points. A connection may pass through them again, and the last one used holds. */
#include "gramvec.h"
#include "sqlite/plumbing/stored_module.h"
#include "sqlite/plumbing/watch.h"
#include "sqlite/registry.h"

SQLITE_EXTENSION_INIT1

enum { OLDEST_SQLITE = 3040000 };

/*
 * SQLite will not replace a function while a statement runs, such as SELECT load_extension(). So a
 * second load hands its request to the first, as a pointer, which SQL itself cannot make.
 */
#define RELOAD "gramvec_reload"

static bool register_functions(gv_connection *connection, bool untrusted, gv_error *error) {
    for (const gv_function *const *list = gv_function_lists; *list; list++)
        for (const gv_function *function = *list; function->name; function++)
            if ((function->access == GV_UNTRUSTED) == untrusted &&
                !gv_register_function(connection, function, error))
                return false;
    connection->has_untrusted |= untrusted;
    return true;
}

/* Functions that are there already stay, and refuse while the connection is query-only. */
static bool set_query_only(gv_connection *connection, bool query_only, gv_error *error) {
    connection->query_only = query_only;
    return query_only || connection->has_untrusted || register_functions(connection, true, error);
}

static void reload(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)count;
    const gv_binding *binding = sqlite3_user_data(context);
    const bool *query_only = sqlite3_value_pointer(arguments[0], RELOAD GRAMVEC_VERSION);
    gv_error error = {0};
    if (!query_only)
        sqlite3_result_error(context, "this connection has version " GRAMVEC_VERSION " already",
                             -1);
    else if (!set_query_only(binding->connection, *query_only, &error))
        sqlite3_result_error(context, error.message, -1);
}

/*
 * Unlike a SELECT, this never reads the schema. Read before the modules are there, it would leave
 * their shadow tables open to writes. A host that hides the list leaves the question open.
 */
static bool is_surely_new(sqlite3 *db) {
    sqlite3_stmt *modules = NULL;
    bool listed = false, found = false;
    sqlite3_prepare_v2(db, "PRAGMA module_list", -1, &modules, NULL);
    while (modules && sqlite3_step(modules) == SQLITE_ROW) {
        const char *name = (const char *)sqlite3_column_text(modules, 0);
        listed = true;
        found |= !name || strcmp(name, gv_stored_kinds[0]->module) == 0;
    }
    return sqlite3_finalize(modules) == SQLITE_OK && listed && !found;
}

/* False if gramvec is not there yet, or the host's authorizer hides it. */
static bool ask_first_load(sqlite3 *db, bool query_only, gv_error *error) {
    sqlite3_stmt *request = NULL;
    if (is_surely_new(db) ||
        sqlite3_prepare_v2(db, "SELECT " RELOAD "(?1)", -1, &request, NULL) != SQLITE_OK) {
        sqlite3_exec(db, "", NULL, NULL,
                     NULL); /* clears the error, which would fail sqlite3_open */
        return false;
    }
    sqlite3_bind_pointer(request, 1, &query_only, RELOAD GRAMVEC_VERSION, NULL);
    gv_sql_run(request, NULL, 0, error);
    sqlite3_finalize(request);
    return true;
}

/* What an unseen first load registered must not outlast a query-only one. */
static bool remove_untrusted(sqlite3 *db, gv_error *error) {
    for (const gv_function *const *list = gv_function_lists; *list; list++)
        for (const gv_function *function = *list; function->name; function++)
            if (function->access == GV_UNTRUSTED && !gv_remove_function(db, function, error))
                return false;
    return true;
}

static bool register_all(gv_connection *connection, bool query_only, gv_error *error) {
    sqlite3 *db = connection->db;
    if (query_only && !remove_untrusted(db, error))
        return false;
    for (const gv_stored_kind *const *kind = gv_stored_kinds; *kind; kind++)
        if (!gv_register_stored_kind(connection, *kind, error))
            return false;
    gv_binding *binding = NULL;
    return gv_register_watch(connection, error) && register_functions(connection, false, error) &&
           set_query_only(connection, query_only, error) &&
           (binding = gv_binding_new(connection, NULL, error)) &&
           gv_sql_check(db,
                        sqlite3_create_function_v2(db, RELOAD, 1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                                   binding, reload, NULL, NULL, gv_binding_free),
                        error);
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
    else if (!ask_first_load(db, query_only, &error) &&
             (connection = gv_connection_new(db, query_only, &error)))
        register_all(connection, query_only, &error);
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
