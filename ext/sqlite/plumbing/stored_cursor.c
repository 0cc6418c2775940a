#include "sqlite/plumbing/stored_cursor.h"

#include "sqlite/plumbing/coerce.h"
#include "sqlite/plumbing/function.h"
#include "sqlite/plumbing/stored_meta.h"

typedef struct {
    sqlite3_vtab_cursor base;
    int width;     /* visible columns */
    bool checked;  /* the table's metadata, once a statement */
    gv_buffer key; /* the text that `rows` look up */
    gv_rows *rows; /* NULL at the end */
} cursor;

static bool can_look_up(const gv_stored *table, sqlite3_index_info *info, int at) {
    const struct sqlite3_index_constraint *constraint = &info->aConstraint[at];
    return constraint->usable && constraint->op == SQLITE_INDEX_CONSTRAINT_EQ &&
           (constraint->iColumn == GV_SCAN_ROWID ||
            (table->kind->indexed >> constraint->iColumn & 1 &&
             sqlite3_stricmp(sqlite3_vtab_collation(info, at), "BINARY") == 0));
}

/* The plan's number is the column to look up. SQLite still checks each row that it yields. */
int gv_cursor_plan(sqlite3_vtab *vtab, sqlite3_index_info *info) {
    int best = -1;
    for (int i = 0; i < info->nConstraint; i++)
        if (can_look_up((gv_stored *)vtab, info, i) &&
            (best < 0 || info->aConstraint[i].iColumn < info->aConstraint[best].iColumn))
            best = i;
    info->idxNum = best < 0 ? GV_SCAN_ALL : info->aConstraint[best].iColumn;
    info->estimatedRows = best < 0 ? 1000000 : 2;
    info->estimatedCost = best < 0 ? 1e7 : 10;
    if (best >= 0)
        info->aConstraintUsage[best].argvIndex = 1;
    return SQLITE_OK;
}

int gv_cursor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **opened) {
    gv_stored *table = (gv_stored *)vtab;
    cursor *self = sqlite3_malloc(sizeof *self);
    if (!self)
        return SQLITE_NOMEM;
    *self = (cursor){.width = gv_name_count(table->kind->columns)};
    table->cursors++;
    *opened = &self->base;
    return SQLITE_OK;
}

static void end_scan(cursor *self) {
    gv_rows_close(self->rows);
    self->rows = NULL;
}

int gv_cursor_close(sqlite3_vtab_cursor *base) {
    cursor *self = (cursor *)base;
    ((gv_stored *)base->pVtab)->cursors--;
    end_scan(self);
    gv_buffer_free(&self->key);
    sqlite3_free(self);
    return SQLITE_OK;
}

static bool start_scan(cursor *self, gv_stored *table, int column, sqlite3_value *argument,
                       gv_error *error) {
    gv_value key = gv_null();
    end_scan(self);
    self->checked = self->checked || gv_meta_check(table, error);
    if (!self->checked || (argument && !gv_sql_value(argument, &key, error)))
        return false;
    if (column == GV_SCAN_ROWID && !gv_coerce_number(&key, GV_INTEGER))
        return false;
    if (column >= 0 && (key.type == GV_NULL || key.type == GV_BLOB))
        return false;
    if (column >= 0 && key.type != GV_TEXT)
        column = GV_SCAN_ALL; /* which words equal a number is for SQLite's affinities to say */
    if (key.type == GV_TEXT) {
        if (!gv_buffer_set(&self->key, key.bytes, error))
            return false;
        key = gv_text(gv_buffer_str(&self->key));
    }
    return (self->rows = table->kind->scan(table, column, key, error)) != NULL;
}

/* Moves to the next row or, given a column, to the first of a new scan. */
static int advance(cursor *self, const int *column, sqlite3_value *argument) {
    gv_stored *table = (gv_stored *)self->base.pVtab;
    gv_error error;
    gv_error_clear(&error);
    if (gv_connection_enter(table->connection, &error)) {
        if ((column && !start_scan(self, table, *column, argument, &error)) ||
            !gv_rows_next(self->rows, &error))
            end_scan(self);
        gv_connection_leave(table->connection);
    }
    return gv_failed(&error) ? gv_sql_vtab_error(&table->base, &error, table->kind->module)
                             : SQLITE_OK;
}

int gv_cursor_filter(sqlite3_vtab_cursor *base, int column, const char *plan_text, int argc,
                     sqlite3_value **argv) {
    (void)plan_text;
    return advance((cursor *)base, &column, argc > 0 ? argv[0] : NULL);
}

int gv_cursor_next(sqlite3_vtab_cursor *base) {
    return advance((cursor *)base, NULL, NULL);
}

int gv_cursor_at_end(sqlite3_vtab_cursor *base) {
    return ((cursor *)base)->rows == NULL;
}

int gv_cursor_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int index) {
    const cursor *self = (const cursor *)base;
    if (index < self->width)
        gv_sql_result(context, self->rows->values[1 + index]);
    return SQLITE_OK;
}

int gv_cursor_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *id) {
    *id = ((const cursor *)base)->rows->values[0].integer;
    return SQLITE_OK;
}
