#include "sqlite/plumbing/connection.h"

#include "base/memory.h"
#include "sqlite/plumbing/stored_cache.h"

enum { DEEPEST_NESTING = 12 };

gv_connection *gv_connection_new(sqlite3 *db, bool query_only, gv_error *error) {
    gv_connection *connection = gv_alloc(1, sizeof *connection, error);
    if (connection)
        *connection = (gv_connection){.db = db,
                                      .query_only = query_only,
                                      .references = 1,
                                      .cache_size = GV_DEFAULT_CACHE_SIZE};
    return connection;
}

void gv_connection_release(gv_connection *connection) {
    if (!connection || --connection->references > 0)
        return;
    gv_cache_forget(connection, NULL);
    free(connection);
}

gv_binding *gv_binding_new(gv_connection *connection, const void *definition, gv_error *error) {
    gv_binding *binding = gv_alloc(1, sizeof *binding, error);
    if (binding) {
        *binding = (gv_binding){connection, definition};
        connection->references++;
    }
    return binding;
}

void gv_binding_free(void *binding) {
    gv_connection_release(((gv_binding *)binding)->connection);
    free(binding);
}

bool gv_register_module(gv_connection *connection, const char *name, const sqlite3_module *module,
                        const void *definition, gv_error *error) {
    sqlite3 *db = connection->db;
    gv_binding *binding = gv_binding_new(connection, definition, error);
    return binding &&
           gv_sql_check(db, sqlite3_create_module_v2(db, name, module, binding, gv_binding_free),
                        error);
}

bool gv_connection_enter(gv_connection *connection, gv_error *error) {
    if (connection->depth >= DEEPEST_NESTING)
        return gv_fail(error,
                       "calls are nested more than %d deep; does a view name itself as its input?",
                       DEEPEST_NESTING);
    connection->depth++;
    return true;
}
