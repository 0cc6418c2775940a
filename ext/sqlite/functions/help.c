/*
 *     SELECT signature, summary FROM gv_help();
 *     SELECT value ->> 'name', value ->> 'default' FROM gv_help('train'), json_each(options);
 */
#include "base/row_list.h"
#include "sqlite/plumbing/option_json.h"
#include "sqlite/registry.h"
#include "sqlite/study/catalog.h"

enum { NAME, KIND, SIGNATURE, SUMMARY, OPTIONS, COLUMNS, WIDTH };

typedef struct {
    sqlite3 *db;
    gv_str wanted; /* NULL for everything */
    gv_row_list *list;
} listing;

static gv_str without_prefix(gv_str name) {
    return name.size > 3 && sqlite3_strnicmp(name.data, "gv_", 3) == 0 ? gv_str_from(name, 3)
                                                                       : name;
}

static bool is_wanted(const listing *self, gv_str name) {
    gv_str a = without_prefix(self->wanted), b = without_prefix(name);
    return !a.data || (a.size == b.size && sqlite3_strnicmp(a.data, b.data, (int)b.size) == 0);
}

/* Frees `signature`, which is NULL if memory ran out. */
static bool add_row(const listing *self, gv_value *row, char *signature, gv_error *error) {
    row[SIGNATURE] = gv_text_of(signature);
    bool ok = signature ? gv_row_list_add(self->list, row, error) : gv_fail_memory(error);
    sqlite3_free(signature);
    return ok;
}

static bool add_with_options(const listing *self, gv_value *row, const gv_option *options,
                             char *signature, gv_error *error) {
    gv_json json = {0};
    gv_json_open(&json, NULL, '[');
    gv_options_describe(options, &json);
    gv_json_close(&json, ']');
    row[OPTIONS] = gv_text(gv_buffer_str(&json.text));
    bool ok = add_row(self, row, signature, error) && gv_json_check(&json, error);
    gv_json_free(&json);
    return ok;
}

/* "gv_nearest(model, query [, k [, options]])" */
static char *function_signature(sqlite3 *db, const gv_function *function) {
    sqlite3_str *text = sqlite3_str_new(db);
    sqlite3_str_appendf(text, "%s(", function->name);
    int count = 0;
    for (gv_str rest = gv_str_of(function->arguments), name;
         rest.size > 0 && gv_str_next(&rest, ',', &name); count++) {
        if (count >= function->required)
            sqlite3_str_appendall(text, count > 0 ? " [" : "[");
        sqlite3_str_appendf(text, "%s%.*s", count > 0 ? ", " : "", GV_SHOW(gv_str_trim(name)));
    }
    sqlite3_str_appendchar(text, count - function->required, ']');
    sqlite3_str_appendall(text, ")");
    return sqlite3_str_finish(text);
}

static bool add_function(const listing *self, const gv_function *function, gv_error *error) {
    const char *kind = function->rows     ? "table function"
                       : function->scalar ? "scalar"
                                          : "aggregate";
    gv_value row[WIDTH] = {[NAME] = gv_text_of(function->name),
                           [KIND] = gv_text_of(kind),
                           [SUMMARY] = gv_text_of(function->summary),
                           [COLUMNS] = gv_text_of(function->columns)};
    return add_with_options(self, row, function->options, function_signature(self->db, function),
                            error);
}

static bool add_table(const listing *self, const gv_stored_kind *kind, gv_error *error) {
    gv_value row[WIDTH] = {[NAME] = gv_text_of(kind->module),
                           [KIND] = gv_text_of("table"),
                           [SUMMARY] = gv_text_of(kind->summary),
                           [COLUMNS] = gv_text_of(kind->columns)};
    char *signature = sqlite3_mprintf("CREATE VIRTUAL TABLE name USING %s(...)", kind->module);
    return add_with_options(self, row, kind->options, signature, error);
}

/* `settings` is the study's settings.sql: a comment with its summary, and then a VALUES query. */
static bool add_study(const listing *self, gv_str name, const char *settings, gv_error *error) {
    static const char describe[] =
        "WITH declared(name, type, initial, range, meaning) AS (%s\nUNION ALL %s\n)"
        " SELECT json_group_array(json_object('name', name, 'type', type, 'default', json(CASE"
        "     WHEN initial ISNULL OR type = 'object' THEN initial"
        "     WHEN type = 'boolean' THEN iif(initial, 'true', 'false')"
        "     ELSE json_quote(initial) END), 'range', range, 'meaning', meaning)) FROM declared";
    gv_str rest = gv_str_from(gv_str_of(settings), strlen("--")), summary = {0};
    gv_str_next(&rest, '\n', &summary);
    gv_value row[WIDTH] = {[NAME] = gv_text(name),
                           [KIND] = gv_text_of("study"),
                           [SUMMARY] = gv_text(gv_str_trim(summary))};
    sqlite3_stmt *statement = gv_sql_prepare(self->db, error, describe, settings,
                                             gv_study_script_text("common", "settings"));
    bool ok =
        statement && gv_sql_step(statement, error) &&
        gv_sql_columns(statement, &row[OPTIONS], 1, error) &&
        add_row(self, row, sqlite3_mprintf("gv_study('%.*s', settings)", GV_SHOW(name)), error);
    sqlite3_finalize(statement);
    return ok;
}

static bool add_registered(const listing *self, bool query_only, gv_error *error) {
    for (const gv_function *const *list = gv_function_lists; *list; list++)
        for (const gv_function *function = *list; function->name; function++)
            if (!(query_only && function->access == GV_UNTRUSTED) &&
                is_wanted(self, gv_str_of(function->name)) && !add_function(self, function, error))
                return false;
    for (const gv_stored_kind *const *kind = gv_stored_kinds; *kind; kind++)
        if (is_wanted(self, gv_str_of((*kind)->module)) && !add_table(self, *kind, error))
            return false;
    return true;
}

static bool add_studies(const listing *self, gv_error *error) {
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++) {
        gv_str name = gv_study_declared_by(file);
        if (name.data && is_wanted(self, name) && !add_study(self, name, file->text, error))
            return false;
    }
    return true;
}

static int by_name(const void *a, const void *b) {
    return gv_str_compare(((const gv_value *)a)[NAME].bytes, ((const gv_value *)b)[NAME].bytes);
}

static gv_rows *help(const gv_call *call, gv_error *error) {
    bool query_only = call->scope->connection->query_only;
    listing self = {.db = call->db, .list = gv_row_list_new(WIDTH, error)};
    bool ok = self.list && gv_arg_text(call, 0, &self.wanted, error) &&
              add_registered(&self, query_only, error);
    if (ok && self.list->count > 1)
        qsort(self.list->cells, self.list->count, WIDTH * sizeof(gv_value), by_name);
    ok = ok && (query_only || add_studies(&self, error));
    if (ok && self.list->count == 0)
        ok = gv_fail(
            error, "%s no function, table or study '%.*s'; SELECT * FROM gv_help() lists them all",
            query_only ? "the query entry point has" : "there is", GV_SHOW(self.wanted));
    return gv_row_list_finish(self.list, ok);
}

const gv_function gv_help_functions[] = {
    {"gv_help", "name", 0, GV_READS_STORED, .rows = help,
     .columns = "name TEXT, kind TEXT, signature TEXT, summary TEXT, options TEXT, columns TEXT",
     .summary = "Every function, table and study with its options, or the one that is named."},
    {0},
};
