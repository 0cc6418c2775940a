#include "sqlite/plumbing/stored.h"

#include "sqlite/plumbing/stored_cache.h"

/* A prepared statement, which is also the row source that it is lent as. */
struct gv_pooled_statement {
    gv_rows rows;
    struct gv_pooled_statement *next;
    const char *sql;
    sqlite3_stmt *statement;
    bool lent;
    size_t width;
    gv_value values[];
};
typedef struct gv_pooled_statement pooled;

gv_stored *gv_stored_new(gv_connection *connection, const gv_stored_kind *kind, const char *schema,
                         const char *name, gv_error *error) {
    gv_stored *table = gv_alloc(1, sizeof *table, error);
    if (!table)
        return NULL;
    *table = (gv_stored){.kind = kind, .connection = connection, .next = connection->tables};
    connection->tables = table;
    connection->references++;
    if (gv_table_name_set(&table->name, schema, name, error) &&
        (table->state = gv_alloc(1, kind->state_size, error)))
        return table;
    gv_stored_free(table);
    return NULL;
}

void gv_stored_drain(gv_stored *table) {
    for (pooled **link = &table->pool; *link;) {
        pooled *entry = *link;
        if (entry->lent) {
            link = &entry->next;
            continue;
        }
        *link = entry->next;
        sqlite3_finalize(entry->statement);
        free(entry);
    }
}

void gv_stored_end_insertion(gv_stored *table) {
    if (table->insertion.before)
        table->kind->release_before(table->insertion.before);
    table->insertion = (gv_insertion){0};
}

void gv_stored_free(void *table) {
    gv_stored *self = table;
    if (!self)
        return;
    gv_stored **link = &self->connection->tables;
    while (*link != self)
        link = &(*link)->next;
    *link = self->next;
    if (self->state && self->kind->release)
        self->kind->release(self->state);
    gv_stored_end_insertion(self);
    gv_cache_let_go(self);
    gv_stored_drain(self);
    sqlite3_finalize(self->pin);
    gv_table_name_free(&self->name);
    gv_connection_release(self->connection);
    free(self->state);
    free(self);
}

sqlite3_stmt *gv_stored_prepare(gv_stored *table, const char *sql, gv_error *error) {
    sqlite3 *db = table->connection->db;
    sqlite3_str *text = sqlite3_str_new(db);
    for (const char *mark; (mark = strchr(sql, '@'));) {
        int suffix = (int)strspn(mark + 1, "abcdefghijklmnopqrstuvwxyz");
        sqlite3_str_appendf(text, "%.*s\"%w\".\"%w_%.*s\"", (int)(mark - sql), sql,
                            table->name.schema, table->name.name, suffix, mark + 1);
        sql = mark + 1 + suffix;
    }
    sqlite3_str_appendall(text, sql);
    char *expanded = sqlite3_str_finish(text);
    sqlite3_stmt *statement = NULL;
    if (expanded || gv_fail_memory(error))
        statement = gv_sql_prepare(db, error, "%s", expanded);
    sqlite3_free(expanded);
    if (!statement && strstr(error->message, "no such "))
        (void)gv_stored_damaged(table, error, "%s", error->message);
    return statement;
}

static bool next_row(gv_rows *rows, gv_error *error) {
    pooled *entry = (pooled *)rows;
    return gv_sql_step(entry->statement, error) &&
           gv_sql_columns(entry->statement, entry->values, entry->width, error);
}

static void give_back(gv_rows *rows) {
    pooled *entry = (pooled *)rows;
    sqlite3_reset(entry->statement);
    entry->lent = false;
}

static pooled *borrow(gv_stored *table, const char *sql, gv_error *error) {
    for (pooled *entry = table->pool; entry; entry = entry->next)
        if (entry->sql == sql && !entry->lent)
            return entry;
    sqlite3_stmt *statement = gv_stored_prepare(table, sql, error);
    if (!statement)
        return NULL;
    size_t width = (size_t)sqlite3_column_count(statement);
    pooled *entry = gv_alloc(1, sizeof *entry + width * sizeof *entry->values, error);
    if (!entry) {
        sqlite3_finalize(statement);
        return NULL;
    }
    *entry = (pooled){.rows = {.next = next_row, .close = give_back, .values = entry->values},
                      .next = table->pool,
                      .sql = sql,
                      .statement = statement,
                      .width = width};
    return table->pool = entry;
}

gv_rows *gv_stored_query(gv_stored *table, const char *sql, const gv_value *values, size_t count,
                         gv_error *error) {
    pooled *entry = borrow(table, sql, error);
    if (!entry || !gv_sql_bind(entry->statement, values, count, error))
        return NULL;
    entry->lent = true;
    return &entry->rows;
}

bool gv_stored_run(gv_stored *table, const char *sql, const gv_value *values, size_t count,
                   gv_error *error) {
    gv_rows *rows = gv_stored_query(table, sql, values, count, error);
    while (rows && gv_rows_next(rows, error))
        continue;
    gv_rows_close(rows);
    return rows && !gv_failed(error);
}

bool gv_stored_integer(gv_stored *table, const char *sql, const gv_value *values, size_t count,
                       gv_value *integer, gv_error *error) {
    gv_rows *rows = gv_stored_query(table, sql, values, count, error);
    *integer = rows && gv_rows_next(rows, error) ? rows->values[0] : gv_null();
    gv_rows_close(rows);
    return !gv_failed(error) && (integer->type == GV_INTEGER || integer->type == GV_NULL ||
                                 gv_stored_damaged(table, error, "a number is not an integer"));
}
