#include "sqlite/plumbing/table_name.h"

#include "base/memory.h"

bool gv_table_name_set(gv_table_name *table, const char *schema, const char *name,
                       gv_error *error) {
    gv_table_name copy = {.schema = sqlite3_mprintf("%s", schema),
                          .name = sqlite3_mprintf("%s", name)};
    if (!copy.schema || !copy.name) {
        gv_table_name_free(&copy);
        return gv_fail_memory(error);
    }
    gv_table_name_free(table);
    *table = copy;
    return true;
}

static bool find_in(sqlite3 *db, const char *schema, const char *name, gv_table_name *found,
                    gv_error *error) {
    gv_value row[3];
    sqlite3_stmt *statement =
        gv_sql_prepare(db, error,
                       "SELECT name, type = 'table' AND rootpage = 0, type = 'view'"
                       " FROM \"%w\".sqlite_master"
                       " WHERE type IN ('table', 'view') AND name = %Q COLLATE NOCASE",
                       schema, name);
    if (statement && gv_sql_step(statement, error) &&
        gv_sql_columns(statement, row, GV_COUNT(row), error) &&
        gv_table_name_set(found, schema, row[0].bytes.data, error)) {
        found->is_virtual = row[1].integer != 0;
        found->is_view = row[2].integer != 0;
    }
    sqlite3_finalize(statement);
    return !gv_failed(error);
}

/* SQLite numbers main 0 and temp 1, but searches temp first. */
static const char *schema_at(sqlite3 *db, int position) {
    return sqlite3_db_name(db, position < 2 ? 1 - position : position);
}

bool gv_table_find(sqlite3 *db, const char *text, gv_table_name *found, gv_error *error) {
    *found = (gv_table_name){0};
    const char *schema;
    for (int i = 0; !found->name && (schema = schema_at(db, i)); i++)
        if (!find_in(db, schema, text, found, error))
            return false;
    for (int i = 0; !found->name && (schema = schema_at(db, i)); i++) {
        size_t size = strlen(schema);
        if (sqlite3_strnicmp(text, schema, (int)size) == 0 && text[size] == '.' &&
            !find_in(db, schema, text + size + 1, found, error))
            return false;
    }
    return true;
}

bool gv_table_require(sqlite3 *db, const char *text, gv_table_name *found, gv_error *error) {
    return gv_table_find(db, text, found, error) &&
           (found->name ||
            gv_fail(error, "no such table or view: '%.200s' (a CTE cannot be named here)", text));
}

bool gv_table_name_equal(const gv_table_name *a, const gv_table_name *b) {
    return sqlite3_stricmp(a->schema, b->schema) == 0 && sqlite3_stricmp(a->name, b->name) == 0;
}

void gv_table_name_free(gv_table_name *table) {
    sqlite3_free(table->schema);
    sqlite3_free(table->name);
    *table = (gv_table_name){0};
}
