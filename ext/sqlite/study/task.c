#include "sqlite/study/task.h"

#include "sqlite/study/catalog.h"

static const struct {
    const char *function, *opening;
} CALLS[] = {
    {"gv_train", "SELECT gv_train("},
    {"gv_triple_counts", "CREATE TABLE main.{table} AS\nSELECT * FROM gv_triple_counts("},
};

/* The script from the call's first argument on; NULL if it starts with no such call. */
static const char *arguments_of(const gv_study *study, const char *script, const char **function) {
    const char *sql = gv_study_script_text(study->kind, script);
    while (sql && (*sql == '\n' || gv_str_starts(gv_str_of(sql), "--")))
        sql += *sql == '\n' ? 1 : strcspn(sql, "\n");
    for (size_t i = 0; i < GV_COUNT(CALLS); i++) {
        *function = CALLS[i].function;
        if (gv_str_starts(gv_str_of(sql), CALLS[i].opening))
            return sql + strlen(CALLS[i].opening);
    }
    return NULL;
}

bool gv_is_task(const gv_study *study, const char *script, bool *is_task, gv_error *error) {
    const char *function;
    *is_task = false;
    if (!arguments_of(study, script, &function))
        return true;
    gv_row_list *set = gv_script_query(study, "SELECT 1 WHERE :on_task NOTNULL", NULL, error);
    *is_task = set && set->count > 1;
    gv_row_list_finish(set, false);
    return !gv_failed(error);
}

static char *handed_over(const gv_study *study, const char *script, const char *phase,
                         gv_error *error) {
    const char *function, *arguments = arguments_of(study, script, &function);
    char *sql = sqlite3_mprintf("SELECT {on_task}(%Q, %Q, :table, %s", phase, function, arguments);
    if (!sql)
        (void)gv_fail_memory(error);
    return sql;
}

bool gv_task_start(const gv_study *study, const char *script, const gv_variables *row,
                   gv_error *error) {
    char *sql = handed_over(study, script, "start", error);
    if (sql)
        gv_row_list_finish(gv_script_query(study, sql, row, error), false);
    sqlite3_free(sql);
    return !gv_failed(error);
}

bool gv_task_finish(const gv_study *study, const char *script, const gv_variables *row,
                    gv_error *error) {
    char *sql = handed_over(study, script, "finish", error);
    bool ok = sql && gv_script_execute(study, sql, row, error);
    sqlite3_free(sql);
    return ok;
}
