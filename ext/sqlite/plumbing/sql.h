/* SQLite's API, and running nested SQL with gv_error and gv_value. */
#ifndef GV_SQLITE_SQL_H
#define GV_SQLITE_SQL_H

#include <sqlite3ext.h>
SQLITE_EXTENSION_INIT3

#include "base/rows.h"

/* SQLite numbers main 0 and temp 1. */
enum { GV_TEMP_DATABASE = 1 };

/* Takes over the connection's error, whose code is `code`. */
void gv_sql_error(sqlite3 *db, int code, gv_error *error);

static inline bool gv_sql_check(sqlite3 *db, int code, gv_error *error) {
    if (code == SQLITE_OK)
        return true;
    gv_sql_error(db, code, error);
    return false;
}

/*
 * For work that only saves time: clears an error that the host gave, such as its authorizer's or a
 * lock's. False if one remains, as running out of memory and an interrupt do.
 */
bool gv_sql_forgive(gv_error *error);

/* sqlite3_declare_vtab, leaving the message that xConnect should. */
int gv_sql_declare(sqlite3 *db, const char *sql, char **message);

/* `format` is sqlite3_mprintf's: write names as "%w" in double quotes. */
sqlite3_stmt *gv_sql_prepare(sqlite3 *db, gv_error *error, const char *format, ...);

/* Binds `values` to ?1, ?2... Their bytes must last until the statement's last step. */
bool gv_sql_bind(sqlite3_stmt *statement, const gv_value *values, size_t count, gv_error *error);

/* True for a row. False at the end and on failure; gv_failed tells which. */
bool gv_sql_step(sqlite3_stmt *statement, gv_error *error);

/* Binds, steps to the end and resets. A NULL statement has failed. */
bool gv_sql_run(sqlite3_stmt *statement, const gv_value *values, size_t count, gv_error *error);

/* Prepares, runs and finalizes one statement. */
bool gv_sql_execute(sqlite3 *db, gv_error *error, const char *format, ...);

/* The first `count` columns of the current row, valid until the next step or reset. */
bool gv_sql_columns(sqlite3_stmt *statement, gv_value *values, size_t count, gv_error *error);

bool gv_sql_value(sqlite3_value *source, gv_value *value, gv_error *error);

/* Chain calls through `seed` to hash a row. */
uint64_t gv_sql_hash(gv_value value, uint64_t seed);

/* Sets the result of a function or column to a copy of `value`. */
void gv_sql_result(sqlite3_context *context, gv_value value);

/* Starts the message with `name`, unless it is an interrupt, and gives the SQLite code to return.
 */
int gv_sql_finish_error(gv_error *error, const char *name);

/* The same, leaving the message on a virtual table. */
int gv_sql_vtab_error(sqlite3_vtab *vtab, gv_error *error, const char *name);

#endif
