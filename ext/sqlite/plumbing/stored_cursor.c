#include "sqlite/plumbing/stored_cursor.h"

#include "sqlite/plumbing/coerce.h"
#include "sqlite/plumbing/function.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/plumbing/stored_numerals.h"
#include "sqlite/plumbing/stored_plan.h"

/*
 * SQLite answers count(*) by stepping through the rows. Once it has passed this many without
 * looking at one, the table is counted and the rest are not read. EXISTS and LIMIT stop sooner.
 */
enum { ROWS_BEFORE_COUNTING = 256 };

typedef struct {
    int column;
    gv_string_table keys; /* texts to look up in turn */
    size_t keys_done;
    int64_t least, most; /* the rowids wanted */
    bool may_count;      /* no row has been looked at, and the plan reads no column */
    int64_t passed;      /* rows given so far */
    int64_t total;       /* rows in the table, once it has been counted */
    int64_t unread;      /* rows given that `rows` has not reached */
    gv_rows *rows;       /* NULL at the end */
} scan;

typedef struct {
    sqlite3_vtab_cursor base;
    gv_stored *table;
    int width;     /* visible columns */
    bool checked;  /* the table's metadata, once a statement */
    gv_buffer key; /* the text that a single look-up is for */
    scan scan;
} cursor;

int gv_cursor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **opened) {
    gv_stored *table = (gv_stored *)vtab;
    cursor *self = sqlite3_malloc(sizeof *self);
    if (!self)
        return SQLITE_NOMEM;
    *self = (cursor){.table = table, .width = gv_name_count(table->kind->columns)};
    table->cursors++;
    *opened = &self->base;
    return SQLITE_OK;
}

static void end_scan(cursor *self) {
    gv_rows_close(self->scan.rows);
    gv_string_table_free(&self->scan.keys);
    self->scan = (scan){.least = INT64_MIN, .most = INT64_MAX};
}

int gv_cursor_close(sqlite3_vtab_cursor *base) {
    cursor *self = (cursor *)base;
    self->table->cursors--;
    end_scan(self);
    gv_buffer_free(&self->key);
    sqlite3_free(self);
    return SQLITE_OK;
}

static bool open_rows(cursor *self, int column, gv_value key, gv_error *error) {
    gv_rows_close(self->scan.rows);
    return (self->scan.rows = self->table->kind->scan(self->table, column, key, error)) != NULL;
}

static bool add_key(cursor *self, sqlite3_value *argument, gv_error *error) {
    gv_value key;
    uint32_t id;
    if (!gv_sql_value(argument, &key, error))
        return false;
    if (key.type == GV_INTEGER || key.type == GV_REAL)
        return gv_stored_numerals(self->table, argument, &self->scan.keys, error);
    return key.type != GV_TEXT || gv_string_table_add(&self->scan.keys, key.bytes, &id, error);
}

static bool add_keys(cursor *self, sqlite3_value *list, gv_error *error) {
    sqlite3_value *item;
    int code = sqlite3_vtab_in_first(list, &item);
    for (; code == SQLITE_OK; code = sqlite3_vtab_in_next(list, &item))
        if (!add_key(self, item, error))
            return false;
    return code == SQLITE_DONE || gv_sql_check(self->table->connection->db, code, error);
}

/* False, with no error, if no row can match. */
static bool look_up(cursor *self, sqlite3_value *argument, gv_error *error) {
    int column = self->scan.column;
    gv_value key;
    if (!gv_sql_value(argument, &key, error))
        return false;
    if (column == GV_SCAN_ROWID)
        return gv_coerce_number(&key, GV_INTEGER) && open_rows(self, column, key, error);
    if (key.type != GV_TEXT)
        return add_key(self, argument, error);
    return gv_buffer_set(&self->key, key.bytes, error) &&
           open_rows(self, column, gv_text(gv_buffer_str(&self->key)), error);
}

/* A bound that is no whole number is left to SQLite. */
static bool read_bound(sqlite3_value *argument, int64_t *bound, gv_error *error) {
    gv_value value;
    if (!gv_sql_value(argument, &value, error))
        return false;
    if (gv_coerce_number(&value, GV_INTEGER))
        *bound = value.integer;
    return true;
}

static bool start_scan(cursor *self, const char *plan, sqlite3_value **values, gv_error *error) {
    scan *at = &self->scan;
    /* An inner loop may outlast a write, and the index of numerals goes by the generation. */
    if (!self->checked || self->table->writes_seen != self->table->connection->writes) {
        if (!(self->checked = gv_meta_check(self->table, error)))
            return false;
        self->table->writes_seen = self->table->connection->writes;
    }
    if (*plan == GV_PLAN_KEY || *plan == GV_PLAN_KEYS)
        return (*plan == GV_PLAN_KEY ? look_up : add_keys)(self, *values, error);
    at->may_count = *plan == GV_PLAN_COUNT;
    for (; !at->may_count && *plan; plan++)
        if (!read_bound(*values++, *plan == GV_PLAN_LEAST ? &at->least : &at->most, error))
            return false;
    return open_rows(self, at->least == INT64_MIN ? GV_SCAN_ALL : GV_SCAN_FROM,
                     gv_integer(at->least), error);
}

static bool next_row(cursor *self, gv_error *error) {
    scan *at = &self->scan;
    if (at->may_count && ++at->passed > ROWS_BEFORE_COUNTING) {
        at->unread++;
        return (at->total > 0 || self->table->kind->count(self->table, &at->total, error)) &&
               at->passed <= at->total;
    }
    while (!at->rows || !gv_rows_next(at->rows, error))
        if (gv_failed(error) || at->keys_done == at->keys.count ||
            !open_rows(self, at->column, gv_text(at->keys.strings[at->keys_done++]), error))
            return false;
    return at->rows->values[0].integer <= at->most;
}

static int outcome(cursor *self, gv_error *error) {
    return gv_failed(error)
               ? gv_sql_vtab_error(&self->table->base, error, self->table->kind->module)
               : SQLITE_OK;
}

/* Moves to the next row or, given a plan, to the first of a new scan. */
static int advance(cursor *self, const char *plan, sqlite3_value **values) {
    gv_error error;
    gv_error_clear(&error);
    if (gv_connection_enter(self->table->connection, &error)) {
        if ((plan && !start_scan(self, plan, values, &error)) || !next_row(self, &error))
            end_scan(self);
        gv_connection_leave(self->table->connection);
    }
    return outcome(self, &error);
}

int gv_cursor_filter(sqlite3_vtab_cursor *base, int column, const char *plan, int argc,
                     sqlite3_value **argv) {
    (void)argc;
    cursor *self = (cursor *)base;
    end_scan(self);
    self->scan.column = column;
    return advance(self, plan, argv);
}

int gv_cursor_next(sqlite3_vtab_cursor *base) {
    scan *at = &((cursor *)base)->scan;
    if (!at->may_count || at->passed >= at->total)
        return advance((cursor *)base, NULL, NULL);
    at->passed++; /* all that count(*) costs for a row */
    at->unread++;
    return SQLITE_OK;
}

int gv_cursor_at_end(sqlite3_vtab_cursor *base) {
    return ((cursor *)base)->scan.rows == NULL;
}

/* Reads the rows that counting passed over, since the query wants one after all. */
static int catch_up(cursor *self) {
    scan *at = &self->scan;
    int code = SQLITE_OK;
    for (at->may_count = false; at->unread > 0 && code == SQLITE_OK; at->unread--)
        code = advance(self, NULL, NULL);
    return code != SQLITE_OK || at->rows ? code : SQLITE_ABORT; /* the rows were deleted */
}

int gv_cursor_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int index) {
    cursor *self = (cursor *)base;
    int code = catch_up(self);
    if (code == SQLITE_OK && index < self->width)
        gv_sql_result(context, self->scan.rows->values[1 + index]);
    return code;
}

int gv_cursor_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *id) {
    cursor *self = (cursor *)base;
    int code = catch_up(self);
    if (code == SQLITE_OK)
        *id = self->scan.rows->values[0].integer;
    return code;
}
