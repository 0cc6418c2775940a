#include "sqlite/plumbing/stored_meta.h"

#include "sqlite/plumbing/option_json.h"
#include <inttypes.h>

#include "base/utf8.h"
#include "gramvec.h"
#include "sqlite/plumbing/public_name.h"
#include "sqlite/plumbing/stored_cache.h"

const gv_shadow gv_meta_shadow = {
    .suffix = "gvmeta",
    .definition =
        "(id INTEGER PRIMARY KEY CHECK (id = 1), kind TEXT NOT NULL, format INTEGER NOT NULL,"
        " generation INTEGER NOT NULL, edited INTEGER NOT NULL, settings TEXT NOT NULL,"
        " made TEXT NOT NULL)"};

static int current_format(const gv_stored *table) {
    return table->kind->format ? table->kind->format : 1;
}

/* Random, because a counter would repeat after a rollback. */
static gv_value new_generation(gv_stored *table) {
    int64_t generation;
    sqlite3_randomness(sizeof generation, &generation);
    table->connection->writes++;
    gv_cache_forget(table->connection, &table->name);
    return gv_integer(generation);
}

static void write_options(const gv_provenance *made, const char *key, gv_json *json) {
    gv_json_open(json, key, '{');
    gv_options_to_json(made->options, made->settings, json);
    gv_json_close(json, '}');
}

static bool write_arguments(const gv_call *call, gv_json *json, gv_error *error) {
    gv_json_open(json, "arguments", '{');
    for (int i = 0; i < GV_MOST_ARGUMENTS; i++) {
        char name[32];
        gv_str text = {0};
        sqlite3_snprintf(sizeof name, name, "%.*s", GV_SHOW(gv_arg_name(call, i)));
        if (!gv_arg_given(call, i) || strcmp(name, "options") == 0)
            continue;
        if (!gv_arg_text(call, i, &text, error))
            return false;
        gv_json_text(json, name, text);
    }
    gv_json_close(json, '}');
    return true;
}

bool gv_meta_record(gv_stored *table, const gv_provenance *made, gv_error *error) {
    gv_json json = {0};
    gv_json_open(&json, NULL, '{');
    gv_json_text(&json, "made_by", gv_str_of(made->call->name));
    gv_json_text(&json, "version", gv_str_of(GRAMVEC_VERSION));
    bool ok = write_arguments(made->call, &json, error);
    write_options(made, "options", &json);
    if (made->input_hash)
        gv_json_hash(&json, "input_hash", made->input_hash);
    if (made->report)
        gv_json_raw(&json, "report", gv_buffer_str(&made->report->text));
    gv_json_close(&json, '}');
    gv_buffer published = {0};
    ok = ok && gv_json_check(&json, error) &&
         (!made->report || gv_json_check(made->report, error)) &&
         gv_publish_json(gv_buffer_str(&json.text), &published, error) &&
         gv_stored_run(table, "UPDATE @gvmeta SET generation = ?1, edited = 0, made = ?2",
                       (gv_value[]){new_generation(table), gv_text(gv_buffer_str(&published))}, 2,
                       error);
    gv_buffer_free(&published);
    gv_json_free(&json);
    return ok;
}

bool gv_meta_create(gv_stored *table, const gv_provenance *made, gv_error *error) {
    gv_json json = {0};
    write_options(made, NULL, &json);
    gv_buffer published = {0};
    bool ok = gv_json_check(&json, error) &&
              gv_publish_json(gv_buffer_str(&json.text), &published, error);
    table->format = current_format(table);
    gv_value values[] = {gv_text_of(table->kind->module), gv_integer(table->format),
                         gv_text(gv_buffer_str(&published))};
    ok = ok &&
         gv_stored_run(table, "INSERT INTO @gvmeta VALUES (1, ?1, ?2, 0, 0, ?3, '{}')", values,
                       GV_COUNT(values), error) &&
         gv_meta_record(table, made, error);
    gv_buffer_free(&published);
    gv_json_free(&json);
    return ok;
}

static bool check_row(gv_stored *table, const gv_value *row, gv_error *error) {
    if (row[1].type == GV_INTEGER && row[1].integer > current_format(table))
        return gv_fail(error,
                       "table '%s' has format version %" PRId64 ", newer than the %d that gramvec "
                       "%s reads; upgrade gramvec",
                       table->name.name, row[1].integer, current_format(table), GRAMVEC_VERSION);
    if (!gv_str_is(row[0].bytes, table->kind->module) || row[1].type != GV_INTEGER ||
        row[1].integer < 1 || row[2].type != GV_INTEGER)
        return gv_stored_damaged(table, error, "its kind, format version or generation is wrong");
    table->format = (int)row[1].integer;
    table->generation = row[2].integer;
    return true;
}

bool gv_meta_check(gv_stored *table, gv_error *error) {
    gv_rows *rows =
        gv_stored_query(table, "SELECT kind, format, generation FROM @gvmeta", NULL, 0, error);
    bool ok = rows && gv_rows_next(rows, error) && check_row(table, rows->values, error);
    gv_rows_close(rows);
    return ok || (!gv_failed(error) && gv_stored_damaged(table, error, "its metadata is gone"));
}

/* The version is raised last, so a table that was left half migrated still reads as the old one. */
bool gv_meta_migrate(gv_stored *table, gv_error *error) {
    const gv_stored_kind *kind = table->kind;
    gv_value format = gv_integer(current_format(table));
    if (table->format == format.integer)
        return true;
    for (const gv_shadow *shadow = kind->shadows; shadow->suffix; shadow++)
        if (shadow->since > table->format &&
            !gv_sql_execute(table->connection->db, error,
                            "CREATE TABLE IF NOT EXISTS \"%w\".\"%w_%s\"%s", table->name.schema,
                            table->name.name, shadow->suffix, shadow->definition))
            return false;
    if ((kind->migrate && !kind->migrate(table, error)) ||
        !gv_stored_run(table, "UPDATE @gvmeta SET format = ?1", &format, 1, error))
        return false;
    table->format = (int)format.integer;
    return true;
}

bool gv_meta_touch(gv_stored *table, gv_error *error) {
    gv_value generation = new_generation(table);
    table->generation = generation.integer;
    return gv_stored_run(table, "UPDATE @gvmeta SET generation = ?1, edited = 1 WHERE id = 1",
                         &generation, 1, error);
}

bool gv_meta_setting(gv_stored *table, const char *key, gv_buffer *text, bool *found,
                     gv_error *error) {
    gv_rows *rows = gv_stored_query(
        table, "SELECT CAST(json_extract(settings, '$.' || ?1) AS TEXT) FROM @gvmeta",
        (gv_value[]){gv_text_of(key)}, 1, error);
    *found = rows && gv_rows_next(rows, error) && rows->values[0].type == GV_TEXT &&
             gv_buffer_set(text, rows->values[0].bytes, error);
    gv_rows_close(rows);
    return !gv_failed(error);
}

static bool describe_making(gv_stored *table, gv_json *json, gv_error *error) {
    gv_rows *rows = gv_stored_query(
        table, "SELECT edited, iif(json_valid(made), json(made), NULL) FROM @gvmeta", NULL, 0,
        error);
    if (rows && gv_rows_next(rows, error)) {
        gv_str made = rows->values[1].bytes;
        gv_buffer published = {0};
        gv_json_boolean(json, "edited", rows->values[0].integer != 0);
        if (!gv_str_starts(made, "{\"") || !gv_utf8_valid(made))
            (void)gv_stored_damaged(table, error, "the record of its making is not JSON");
        else if (gv_publish_json(made, &published, error)) /* version 0.1.0 stored whole paths */
            gv_json_raw(json, NULL, (gv_str){published.data + 1, published.size - 2}); /* members */
        gv_buffer_free(&published);
    }
    gv_rows_close(rows);
    return !gv_failed(error);
}

bool gv_meta_describe(gv_stored *table, gv_json *json, gv_error *error) {
    gv_json_open(json, NULL, '{');
    gv_json_text(json, "kind", gv_str_of(table->kind->module));
    if (!table->kind->describe(table, json, error))
        return false;
    gv_json_integer(json, "format_version", table->format);
    bool ok = describe_making(table, json, error);
    gv_json_close(json, '}');
    return ok;
}
