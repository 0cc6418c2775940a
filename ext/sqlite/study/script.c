#include "sqlite/study/script.h"

#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/study/catalog.h"
#include "sqlite/study/progress.h"
#include "sqlite/study/step.h"

/* A step may have taken hours, so it waits this long for another connection's lock. */
enum { PATIENCE_SECONDS = 60, RETRY_MILLISECONDS = 50 };

static void close_result(gv_row_list *result) {
    gv_row_list_finish(result, false);
}

static bool add_names(sqlite3_stmt *statement, gv_row_list *result, gv_value *row,
                      gv_error *error) {
    for (size_t i = 0; i < result->width; i++)
        if ((row[i] = gv_text_of(sqlite3_column_name(statement, (int)i))).type == GV_NULL)
            return gv_fail_memory(error);
    return gv_row_list_add(result, row, error);
}

static gv_row_list *collect(sqlite3_stmt *statement, gv_error *error) {
    size_t width = (size_t)sqlite3_column_count(statement);
    gv_row_list *result = gv_row_list_new(width, error);
    gv_value *row = gv_alloc(width, sizeof *row, error);
    bool ok = result && row && add_names(statement, result, row, error);
    while (ok && gv_sql_step(statement, error))
        ok = gv_sql_columns(statement, row, width, error) && gv_row_list_add(result, row, error);
    free(row);
    if (ok && !gv_failed(error))
        return result;
    close_result(result);
    return NULL;
}

static bool obey_row(const gv_study *study, const gv_variables *row, gv_error *error) {
    gv_str order = row->names[0].bytes;
    const char *text = row->values[0].type == GV_TEXT ? row->values[0].bytes.data : "";
    if (gv_str_is(order, "error"))
        return gv_fail(error, "%s", text);
    if (gv_str_is(order, "note"))
        return gv_progress_note(study, row, error);
    if (gv_str_is(order, "define"))
        return gv_sql_execute(study->db, error, "%s", text);
    if (!gv_str_is(order, "run"))
        return true;
    if (gv_script_run(study, text, row, error))
        return true;
    const gv_value *setting = gv_variables_own(row, gv_str_of("setting"));
    if (setting && error->status != GV_CANCELLED)
        gv_error_prefix(error, "setting '%.*s'", GV_SHOW(setting->bytes));
    return false;
}

static bool obey(const gv_study *study, const gv_row_list *orders, const gv_variables *variables,
                 gv_error *error) {
    if (gv_str_starts(orders->cells[0].bytes, "make_"))
        return gv_steps_run(study, orders, variables, error);
    for (size_t i = 1; i < orders->count; i++) {
        gv_variables row = gv_row_variables(orders, i, variables);
        if (!obey_row(study, &row, error))
            return false;
    }
    return true;
}

static bool run_patiently(const gv_study *study, sqlite3_stmt *statement, gv_error *error) {
    gv_str sql = gv_str_of(sqlite3_sql(statement));
    bool repeatable = gv_str_starts(sql, "BEGIN") || gv_str_starts(sql, "COMMIT");
    double deadline = gv_seconds() + PATIENCE_SECONDS;
    while (!gv_sql_run(statement, NULL, 0, error)) {
        if (!repeatable || (error->host_code & 0xFF) != SQLITE_BUSY || gv_seconds() > deadline)
            return false;
        gv_error_clear(error);
        sqlite3_sleep(RETRY_MILLISECONDS);
        if (!gv_proceed(study->call->cancel, error))
            return false;
    }
    return true;
}

static bool run_statement(const gv_study *study, const char *sql, const gv_variables *variables,
                          gv_error *error) {
    sqlite3_stmt *statement = gv_sql_prepare(study->db, error, "%s", sql);
    bool is_query = statement && sqlite3_column_count(statement) > 0;
    gv_row_list *result = is_query ? collect(statement, error) : NULL;
    bool ok = is_query ? result != NULL : statement && run_patiently(study, statement, error);
    sqlite3_finalize(statement); /* an order may drop a table, which no open query allows */
    ok = ok && (!result || obey(study, result, variables, error));
    close_result(result);
    return ok && gv_proceed(study->call->cancel, error);
}

bool gv_script_execute(const gv_study *study, const char *sql, const gv_variables *variables,
                       gv_error *error) {
    gv_buffer statement = {0};
    while (gv_next_statement(study->db, &sql, variables, &statement, error) &&
           run_statement(study, statement.data, variables, error))
        continue;
    gv_buffer_free(&statement);
    return !gv_failed(error);
}

bool gv_script_run(const gv_study *study, const char *script, const gv_variables *variables,
                   gv_error *error) {
    const char *sql = gv_study_script_text(study->kind, script);
    gv_cache_forget(study->call->scope->connection, NULL); /* else every model would stay loaded */
    return sql ? gv_script_execute(study, sql, variables, error)
               : gv_fail(error, "the %s study has no script '%s'", study->kind, script);
}

gv_row_list *gv_script_query(const gv_study *study, const char *sql, const gv_variables *variables,
                             gv_error *error) {
    gv_buffer text = {0};
    sqlite3_stmt *statement = gv_next_statement(study->db, &sql, variables, &text, error)
                                  ? gv_sql_prepare(study->db, error, "%s", text.data)
                                  : NULL;
    gv_row_list *result = statement ? collect(statement, error) : NULL;
    sqlite3_finalize(statement);
    gv_buffer_free(&text);
    return result;
}

bool gv_script_each(const gv_study *study, const char *sql, const gv_variables *variables,
                    gv_script_visitor *visit, void *state, gv_error *error) {
    gv_row_list *result = gv_script_query(study, sql, variables, error);
    bool ok = result != NULL;
    for (size_t i = 1; ok && i < result->count; i++) {
        gv_variables row = gv_row_variables(result, i, variables);
        ok = visit(study, &row, state, error);
    }
    close_result(result);
    return ok;
}
