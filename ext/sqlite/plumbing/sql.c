#include "sqlite/plumbing/sql.h"

#include "base/hash.h"

void gv_sql_error(sqlite3 *db, int code, gv_error *error) {
    int primary = code & 0xFF;
    gv_status status = primary == SQLITE_NOMEM       ? GV_NO_MEMORY
                       : primary == SQLITE_INTERRUPT ? GV_CANCELLED
                       : primary == SQLITE_CORRUPT   ? GV_DAMAGED
                                                     : GV_INVALID;
    bool described = (sqlite3_errcode(db) & 0xFF) == primary;
    gv_error_set(error, status, "%s", described ? sqlite3_errmsg(db) : sqlite3_errstr(code));
    error->host_code = code;
}

bool gv_sql_forgive(gv_error *error) {
    if (error->status == GV_INVALID && error->host_code != 0)
        gv_error_clear(error);
    return !gv_failed(error);
}

int gv_sql_declare(sqlite3 *db, const char *sql, char **message) {
    int code = sqlite3_declare_vtab(db, sql);
    if (code != SQLITE_OK)
        *message = sqlite3_mprintf("%s", sqlite3_errmsg(db));
    return code;
}

static sqlite3_stmt *prepare(sqlite3 *db, gv_error *error, const char *format, va_list arguments) {
    char *sql = sqlite3_vmprintf(format, arguments);
    sqlite3_stmt *statement = NULL;
    gv_sql_check(db, sql ? sqlite3_prepare_v2(db, sql, -1, &statement, NULL) : SQLITE_NOMEM, error);
    sqlite3_free(sql);
    return statement;
}

sqlite3_stmt *gv_sql_prepare(sqlite3 *db, gv_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *statement = prepare(db, error, format, arguments);
    va_end(arguments);
    return statement;
}

static int bind_one(sqlite3_stmt *statement, int index, const gv_value *value) {
    switch (value->type) {
    case GV_INTEGER:
        return sqlite3_bind_int64(statement, index, value->integer);
    case GV_REAL:
        return sqlite3_bind_double(statement, index, value->real);
    case GV_TEXT:
        return sqlite3_bind_text64(statement, index, value->bytes.data, value->bytes.size,
                                   SQLITE_STATIC, SQLITE_UTF8);
    case GV_BLOB:
        return sqlite3_bind_blob64(statement, index, value->bytes.data, value->bytes.size,
                                   SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, index);
    }
}

bool gv_sql_bind(sqlite3_stmt *statement, const gv_value *values, size_t count, gv_error *error) {
    for (size_t i = 0; i < count; i++)
        if (!gv_sql_check(sqlite3_db_handle(statement), bind_one(statement, (int)i + 1, &values[i]),
                          error))
            return false;
    return true;
}

bool gv_sql_step(sqlite3_stmt *statement, gv_error *error) {
    int code = sqlite3_step(statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        gv_sql_error(sqlite3_db_handle(statement), code, error);
    return code == SQLITE_ROW;
}

bool gv_sql_run(sqlite3_stmt *statement, const gv_value *values, size_t count, gv_error *error) {
    if (!statement || !gv_sql_bind(statement, values, count, error))
        return false;
    while (gv_sql_step(statement, error))
        continue;
    sqlite3_reset(statement);
    return !gv_failed(error);
}

bool gv_sql_execute(sqlite3 *db, gv_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *statement = prepare(db, error, format, arguments);
    va_end(arguments);
    bool ok = gv_sql_run(statement, NULL, 0, error);
    sqlite3_finalize(statement);
    return ok;
}

bool gv_sql_value(sqlite3_value *source, gv_value *value, gv_error *error) {
    int type = sqlite3_value_type(source);
    if (type == SQLITE_TEXT) {
        const char *text = (const char *)sqlite3_value_text(source);
        *value = gv_text((gv_str){text, (size_t)sqlite3_value_bytes(source)});
        return text || gv_fail_memory(error);
    }
    if (type == SQLITE_BLOB) {
        size_t size = (size_t)sqlite3_value_bytes(source);
        *value = gv_blob(sqlite3_value_blob(source), size);
        return value->bytes.data || gv_fail_memory(error);
    }
    *value = type == SQLITE_INTEGER ? gv_integer(sqlite3_value_int64(source))
             : type == SQLITE_FLOAT ? gv_real(sqlite3_value_double(source))
                                    : gv_null();
    return true;
}

bool gv_sql_columns(sqlite3_stmt *statement, gv_value *values, size_t count, gv_error *error) {
    /* Column values are protected here: every caller runs inside SQLite, under its mutex. */
    for (size_t i = 0; i < count; i++)
        if (!gv_sql_value(sqlite3_column_value(statement, (int)i), &values[i], error))
            return false;
    return true;
}

uint64_t gv_sql_hash(gv_value value, uint64_t seed) {
    gv_str bytes = value.type == GV_INTEGER ? (gv_str){(char *)&value.integer, sizeof value.integer}
                   : value.type == GV_REAL  ? (gv_str){(char *)&value.real, sizeof value.real}
                                            : value.bytes;
    return gv_hash(bytes, seed + value.type);
}

void gv_sql_result(sqlite3_context *context, gv_value value) {
    switch (value.type) {
    case GV_INTEGER:
        sqlite3_result_int64(context, value.integer);
        break;
    case GV_REAL:
        sqlite3_result_double(context, value.real);
        break;
    case GV_TEXT:
        sqlite3_result_text64(context, value.bytes.data, value.bytes.size, SQLITE_TRANSIENT,
                              SQLITE_UTF8);
        break;
    case GV_BLOB:
        sqlite3_result_blob64(context, value.bytes.data, value.bytes.size, SQLITE_TRANSIENT);
        break;
    default:
        sqlite3_result_null(context);
    }
}

int gv_sql_finish_error(gv_error *error, const char *name) {
    /* Hosts such as Datasette know their own time limit by this very message. */
    if (error->status == GV_CANCELLED) {
        gv_error_set(error, GV_CANCELLED, "interrupted");
        return SQLITE_INTERRUPT;
    }
    size_t size = strlen(name);
    if (strncmp(error->message, name, size) != 0 || error->message[size] != ':')
        gv_error_prefix(error, "%s", name);
    /* SQLite answers SQLITE_SCHEMA by running the caller's statement again. */
    if (error->host_code != 0 && error->host_code != SQLITE_SCHEMA)
        return error->host_code;
    return error->status == GV_NO_MEMORY ? SQLITE_NOMEM
           : error->status == GV_DAMAGED ? SQLITE_CORRUPT_VTAB
                                         : SQLITE_ERROR;
}

int gv_sql_vtab_error(sqlite3_vtab *vtab, gv_error *error, const char *name) {
    int code = gv_sql_finish_error(error, name);
    sqlite3_free(vtab->zErrMsg);
    vtab->zErrMsg = sqlite3_mprintf("%s", error->message);
    return code;
}
