#include "sqlite/report/workspace.h"

#include "base/embedded.h"
#include "report/document.h"
#include "sqlite/report/wording.h"

/* SQLite's instructions between two questions to the host: about a millisecond. */
enum { INSTRUCTIONS_UNASKED = 20000 };

/* No view, and no virtual table, which has no page. */
#define ORDINARY_TABLES "SELECT name FROM main.sqlite_master WHERE type = 'table' AND rootpage > 0"

static int ask_host(void *state) {
    gv_workspace *self = state;
    return gv_failed(&self->stopped) || !gv_proceed(self->call->cancel, &self->stopped);
}

/* `script` may be NULL. */
static bool run_script(gv_workspace *self, const char *script, gv_error *error) {
    return gv_proceed(self->call->cancel, error) &&
           gv_sql_check(self->db, sqlite3_exec(self->db, script, NULL, NULL, NULL), error);
}

static bool run_study_file(gv_workspace *self, gv_str study, const char *file, gv_error *error) {
    return run_script(self, gv_embedded_text("studies/%.*s/%s.sql", GV_SHOW(study), file), error);
}

/* Lists the columns of `target` that the host's `source` has too. None, if it lacks a required one:
 * the table is then the user's own, and only has the name of a study's. */
static bool list_columns(gv_workspace *self, const char *source, const char *target,
                         gv_document *names, gv_document *marks, gv_error *error) {
    sqlite3_stmt *theirs =
        gv_sql_prepare(self->call->db, error, "PRAGMA main.table_info(%Q)", source);
    sqlite3_stmt *ours =
        theirs ? gv_sql_prepare(self->db, error, "PRAGMA main.table_info(%Q)", target) : NULL;
    gv_value our[4], their[2]; /* cid, name, type, notnull */
    while (ours && gv_sql_step(ours, error) && gv_sql_columns(ours, our, 4, error)) {
        bool found = false;
        while (!found && gv_sql_step(theirs, error) && gv_sql_columns(theirs, their, 2, error))
            found = gv_str_is_nocase(their[1].bytes, our[1].bytes.data);
        sqlite3_reset(theirs);
        if (found) {
            gv_write(names, "%s\"%m\"", names->text.size ? ", " : "", our[1].bytes);
            gv_write(marks, marks->text.size ? ", ?" : "?");
        }
        if (gv_failed(error) || (!found && our[3].integer)) {
            names->text.size = 0;
            break;
        }
    }
    sqlite3_finalize(ours);
    sqlite3_finalize(theirs);
    return !gv_failed(error);
}

static bool copy_rows(gv_workspace *self, sqlite3_stmt *read, sqlite3_stmt *write,
                      gv_error *error) {
    for (uint64_t row = 0; gv_sql_step(read, error); row++) {
        for (int i = 0; i < sqlite3_column_count(read); i++)
            if (!gv_sql_check(self->db,
                              sqlite3_bind_value(write, i + 1, sqlite3_column_value(read, i)),
                              error))
                return false;
        if (!gv_sql_run(write, NULL, 0, error) || !gv_proceed_at(self->call->cancel, row, error))
            return false;
    }
    return !gv_failed(error);
}

/* Appends the host's `source` to the workspace's `target`, if there is one, in rowid order. */
static bool copy_table(gv_workspace *self, const char *source, const char *target,
                       gv_error *error) {
    gv_document names = {.error = error}, marks = {.error = error};
    sqlite3_stmt *read = NULL, *write = NULL;
    if (list_columns(self, source, target, &names, &marks, error) && names.text.size > 0 &&
        (read = gv_sql_prepare(self->call->db, error, "SELECT %s FROM main.\"%w\" NOT INDEXED",
                               names.text.data, source)) &&
        (write = gv_sql_prepare(self->db, error, "INSERT INTO main.\"%w\" (%s) VALUES (%s)", target,
                                names.text.data, marks.text.data)) &&
        !copy_rows(self, read, write, error) && error->status == GV_INVALID)
        gv_error_prefix(error, "cannot read the table '%s'", source);
    sqlite3_finalize(write);
    sqlite3_finalize(read);
    gv_buffer_free(&names.text);
    gv_buffer_free(&marks.text);
    return !gv_failed(error);
}

/* Copies each ordinary table whose name starts with `prefix` and _ to the table of its name. */
static bool copy_tables(gv_workspace *self, gv_str prefix, gv_error *error) {
    sqlite3_stmt *tables = gv_sql_prepare(
        self->db, error, ORDINARY_TABLES " AND name GLOB '%.*q_*' AND name IN host_tables",
        GV_SHOW(prefix));
    gv_value name;
    while (tables && gv_sql_step(tables, error) && gv_sql_columns(tables, &name, 1, error) &&
           copy_table(self, name.bytes.data, name.bytes.data, error))
        continue;
    sqlite3_finalize(tables);
    return !gv_failed(error);
}

static bool note_host_table(gv_workspace *self, const char *name, gv_error *error) {
    return gv_sql_execute(self->db, error, "INSERT INTO host_tables VALUES (%Q)", name) &&
           (!gv_str_ends(gv_str_of(name), "_gvmeta") ||
            (copy_table(self, name, "host_metadata", error) &&
             gv_sql_execute(self->db, error,
                            "UPDATE host_metadata SET shadow = %Q WHERE shadow ISNULL", name)));
}

static bool run_report_parts(gv_workspace *self, gv_str study, gv_error *error) {
    char start[128];
    sqlite3_snprintf(sizeof start, start, "studies/%.*s/report-", GV_SHOW(study));
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++)
        if (gv_str_starts(gv_str_of(file->path), start) && !run_script(self, file->text, error))
            return false;
    return true;
}

static bool add_study(gv_workspace *self, gv_str study, gv_error *error) {
    sqlite3_stmt *tables = gv_sql_prepare(
        self->db, error, "SELECT 1 FROM host_tables WHERE name GLOB '%.*q_*'", GV_SHOW(study));
    bool present = tables && gv_sql_step(tables, error);
    sqlite3_finalize(tables);
    if (!present)
        return !gv_failed(error);
    return run_study_file(self, study, "schema", error) &&
           run_study_file(self, study, "views", error) && copy_tables(self, study, error) &&
           run_study_file(self, study, "upgrade", error) &&
           run_study_file(self, study, "report", error) && run_report_parts(self, study, error);
}

static bool add_studies(gv_workspace *self, gv_error *error) {
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++) {
        gv_str parts[3];
        if (gv_str_split(gv_str_of(file->path), '/', parts, 3) == 3 &&
            gv_str_is(parts[0], "studies") && gv_str_is(parts[2], "report.sql") &&
            !add_study(self, parts[1], error))
            return false;
    }
    return true;
}

static bool read_host(gv_workspace *self, gv_error *error) {
    /* While this statement is under way, all reads see the host as of one moment. */
    sqlite3_stmt *moment =
        gv_sql_prepare(self->call->db, error, "SELECT count(*) FROM main.sqlite_master");
    sqlite3_stmt *tables = moment && gv_sql_step(moment, error)
                               ? gv_sql_prepare(self->call->db, error, ORDINARY_TABLES)
                               : NULL;
    gv_value name;
    while (tables && gv_sql_step(tables, error) && gv_sql_columns(tables, &name, 1, error) &&
           (name.type != GV_TEXT || note_host_table(self, name.bytes.data, error)))
        continue;
    sqlite3_finalize(tables);
    bool ok =
        !gv_failed(error) && copy_tables(self, gv_str_of("gv"), error) && add_studies(self, error);
    sqlite3_finalize(moment);
    return ok;
}

bool gv_workspace_open(gv_workspace *self, const gv_call *call, gv_error *error) {
    *self = (gv_workspace){.call = call};
    int code = sqlite3_open_v2(":memory:", &self->db, SQLITE_OPEN_READWRITE, NULL);
    if (!gv_sql_check(self->db, code, error))
        return false;
    /* The studies' files create their tables in `gv`, which is here a second name of main. */
    sqlite3_db_config(self->db, SQLITE_DBCONFIG_MAINDBNAME, "gv");
    sqlite3_progress_handler(self->db, INSTRUCTIONS_UNASKED, ask_host, self);
    return gv_register_wording(self->db, error) &&
           run_script(self, gv_embedded_text("report/schema.sql"), error) &&
           read_host(self, error) && run_script(self, gv_embedded_text("report/stored.sql"), error);
}

void gv_workspace_close(gv_workspace *self, gv_error *error) {
    sqlite3_close(self->db);
    if (gv_failed(&self->stopped))
        *error = self->stopped;
}
