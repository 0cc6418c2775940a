#include "sqlite/plumbing/stored_check.h"

#include <inttypes.h>

#include "sqlite/plumbing/stored_meta.h"

static bool check_rows(gv_stored *table, gv_error *error) {
    int64_t read = 0, counted;
    gv_rows *rows = table->kind->scan(table, GV_SCAN_ALL, gv_null(), error);
    while (rows && gv_rows_next(rows, error))
        read++;
    gv_rows_close(rows);
    return !gv_failed(error) && table->kind->count(table, &counted, error) &&
           (read == counted ||
            gv_stored_damaged(table, error, "it has %" PRId64 " rows, but should have %" PRId64,
                              read, counted));
}

int gv_stored_check(sqlite3_vtab *vtab, const char *schema, const char *name, int flags,
                    char **problem) {
    (void)schema, (void)name, (void)flags;
    gv_stored *table = (gv_stored *)vtab;
    gv_error error = {0};
    gv_json description = {0};
    if (gv_connection_enter(table->connection, &error)) {
        if (gv_meta_check(table, &error) && gv_meta_describe(table, &description, &error) &&
            check_rows(table, &error) && table->kind->check)
            table->kind->check(table, &error);
        gv_connection_leave(table->connection);
    }
    gv_json_free(&description);
    if (!gv_failed(&error))
        return SQLITE_OK;
    int code = gv_sql_finish_error(&error, table->kind->module);
    if ((code & 0xFF) != SQLITE_CORRUPT && code != SQLITE_ERROR)
        return code; /* the check failed, which says nothing of the table */
    *problem = sqlite3_mprintf("%s", error.message);
    return *problem ? SQLITE_OK : SQLITE_NOMEM;
}
