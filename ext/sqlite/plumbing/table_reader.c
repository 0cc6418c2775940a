#include "sqlite/plumbing/table_reader.h"

#include <inttypes.h>

#include "sqlite/plumbing/choices.h"
#include "sqlite/plumbing/coerce.h"
#include "sqlite/plumbing/table_name.h"

typedef struct {
    gv_rows rows;
    gv_table_name table;
    const gv_column *columns;
    const gv_cancel *cancel;
    sqlite3_stmt *statement;
    int64_t position; /* of the current row, from 1 */
    gv_value values[];
} table_rows;

static void locate_row(const gv_rows *rows, gv_error *error) {
    const table_rows *self = (const table_rows *)rows;
    gv_error_prefix(error, "table '%s', row %" PRId64, self->table.name, self->position);
}

static bool read_cell(table_rows *self, int index, gv_error *error) {
    const gv_column *column = &self->columns[index];
    return gv_coerce(sqlite3_column_value(self->statement, index), column->type, "column",
                     gv_str_of(column->name), &self->values[index], error) &&
           (self->values[index].type != GV_NULL || column->presence != GV_NOT_NULL ||
            gv_fail(error, "column '%s' is NULL", column->name));
}

static bool next_row(gv_rows *rows, gv_error *error) {
    table_rows *self = (table_rows *)rows;
    if (!gv_proceed_at(self->cancel, (uint64_t)self->position, error) ||
        !gv_sql_step(self->statement, error))
        return false;
    self->position++;
    for (int i = 0; self->columns[i].name; i++) {
        if (!read_cell(self, i, error)) {
            gv_rows_locate(rows, error);
            return false;
        }
    }
    return true;
}

static void close_rows(gv_rows *rows) {
    table_rows *self = (table_rows *)rows;
    sqlite3_finalize(self->statement);
    gv_table_name_free(&self->table);
    free(self);
}

/* A statement that is never run: it only tells the table's columns. */
static sqlite3_stmt *describe(sqlite3 *db, const gv_table_name *table, gv_error *error) {
    sqlite3_stmt *description =
        gv_sql_prepare(db, error, "SELECT * FROM \"%w\".\"%w\"", table->schema, table->name);
    if (!description && table->is_view && strstr(error->message, "unsafe use of"))
        gv_error_set(error, GV_INVALID,
                     "view '%s': %s; a stored view cannot call it, so make a TEMP view, or a table "
                     "with CREATE TABLE ... AS SELECT",
                     table->name, error->message);
    return description;
}

/* Under PRAGMA full_column_names, every name starts with the table's and a dot. */
static size_t prefix_size(sqlite3_stmt *description, const gv_table_name *table) {
    size_t size = strlen(table->name);
    for (int i = 0; i < sqlite3_column_count(description); i++) {
        const char *name = sqlite3_column_name(description, i);
        if (sqlite3_strnicmp(name, table->name, (int)size) != 0 || name[size] != '.')
            return 0;
    }
    return size + 1;
}

static gv_str column_name(sqlite3_stmt *description, int index, size_t prefix) {
    return gv_str_from(gv_str_of(sqlite3_column_name(description, index)), prefix);
}

static bool has_column(sqlite3_stmt *description, const gv_table_name *table, const char *name) {
    size_t prefix = prefix_size(description, table);
    for (int i = 0; i < sqlite3_column_count(description); i++)
        if (gv_str_is_nocase(column_name(description, i, prefix), name))
            return true;
    return false;
}

static bool refuse_missing(const table_rows *self, sqlite3_stmt *description, const char *name,
                           gv_error *error) {
    gv_name_list present = {""};
    size_t prefix = prefix_size(description, &self->table);
    for (int i = 0; i < sqlite3_column_count(description); i++)
        gv_name_list_add(&present, column_name(description, i, prefix));
    return gv_fail(error, "table '%s' has no column '%s'; its columns are: %s", self->table.name,
                   name, present.text);
}

static bool prepare_select(table_rows *self, sqlite3 *db, const char *order, gv_error *error) {
    sqlite3_stmt *description = describe(db, &self->table, error);
    if (!description)
        return false;
    sqlite3_str *list = sqlite3_str_new(db);
    bool ok = true;
    for (const gv_column *column = self->columns; ok && column->name; column++) {
        sqlite3_str_appendall(list, column == self->columns ? "" : ", ");
        if (has_column(description, &self->table, column->name))
            sqlite3_str_appendf(list, "t.\"%w\"", column->name);
        else if (column->presence == GV_OPTIONAL)
            sqlite3_str_appendall(list, "NULL");
        else
            ok = refuse_missing(self, description, column->name, error);
    }
    sqlite3_finalize(description);
    char *selected = sqlite3_str_finish(list);
    /* NOT INDEXED keeps the table's own order, which a covering index would change. */
    if (ok && (selected || gv_fail_memory(error)))
        self->statement = gv_sql_prepare(
            db, error, "SELECT %s FROM \"%w\".\"%w\" AS t NOT INDEXED%s%s", selected,
            self->table.schema, self->table.name, order ? " ORDER BY " : "", order ? order : "");
    sqlite3_free(selected);
    return self->statement != NULL;
}

gv_rows *gv_read_table(const gv_call *call, const char *name, const gv_column *columns,
                       gv_error *error) {
    return gv_read_sorted_table(call, name, columns, NULL, error);
}

gv_rows *gv_read_sorted_table(const gv_call *call, const char *name, const gv_column *columns,
                              const char *order, gv_error *error) {
    size_t width = 0;
    while (columns[width].name)
        width++;
    table_rows *self = gv_alloc(1, sizeof *self + width * sizeof *self->values, error);
    if (!self)
        return NULL;
    self->rows = (gv_rows){
        .next = next_row, .locate = locate_row, .close = close_rows, .values = self->values};
    self->columns = columns;
    self->cancel = call->cancel;
    if (gv_table_require(call->db, name, &self->table, error) &&
        prepare_select(self, call->db, order, error))
        return &self->rows;
    close_rows(&self->rows);
    return NULL;
}

gv_rows *gv_arg_table(const gv_call *call, int index, const gv_column *columns, gv_error *error) {
    const char *name = "";
    return gv_arg_string(call, index, &name, error) ? gv_read_table(call, name, columns, error)
                                                    : NULL;
}

bool gv_table_has_column(const gv_call *call, const char *name, const char *column, bool *has,
                         gv_error *error) {
    gv_table_name table;
    sqlite3_stmt *description = NULL;
    if (gv_table_find(call->db, name, &table, error) && table.name)
        description = describe(call->db, &table, error);
    *has = description && has_column(description, &table, column);
    sqlite3_finalize(description);
    gv_table_name_free(&table);
    return !gv_failed(error);
}
