#include "sqlite/plumbing/stored_replace.h"

#include "sqlite/plumbing/stored_handle.h"

#define COMMAND_POINTER "gramvec-replace"

/* A result may have taken hours, so it waits this long for another connection's lock. */
enum { PATIENCE_SECONDS = 60, RETRY_MILLISECONDS = 50 };

typedef struct {
    const gv_output *outputs;
    size_t count;
    const gv_provenance *made;
} replacement;

static bool check_unread(const gv_stored *output, gv_error *error) {
    for (const gv_stored *table = output->connection->tables; table; table = table->next) {
        bool reading =
            table->cursors > 0 || (table->scope != output->scope && sqlite3_stmt_busy(table->pin));
        if (reading && gv_table_name_equal(&table->name, &output->name))
            return gv_fail(error,
                           "table '%s' is being read; finish that query, and call this in a bare "
                           "SELECT",
                           output->name.name);
    }
    return true;
}

static bool check_outputs(const gv_output *outputs, size_t count, gv_error *error) {
    const gv_table_name *first = &outputs[0].table->name;
    for (size_t i = 0; i < count; i++) {
        const gv_table_name *name = &outputs[i].table->name;
        if (!check_unread(outputs[i].table, error))
            return false;
        if (i > 0 && gv_table_name_equal(name, first))
            return gv_fail(error, "table '%s' cannot take two results", name->name);
        if (sqlite3_stricmp(name->schema, first->schema) != 0)
            return gv_fail(error, "tables '%s' and '%s' must be in one database", first->name,
                           name->name);
    }
    return true;
}

static bool send(const gv_stored *table, const replacement *command, gv_error *error) {
    sqlite3 *db = table->connection->db;
    sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(db);
    /* INSERT ... SELECT, unlike VALUES, gets a statement journal inside a transaction. */
    sqlite3_stmt *statement =
        gv_sql_prepare(db, error, "INSERT INTO \"%w\".\"%w\"(%s_command) SELECT ?1",
                       table->name.schema, table->name.name, table->kind->module);
    bool ok =
        statement &&
        gv_sql_check(db, sqlite3_bind_pointer(statement, 1, (void *)command, COMMAND_POINTER, NULL),
                     error) &&
        gv_sql_run(statement, NULL, 0, error);
    sqlite3_finalize(statement);
    sqlite3_set_last_insert_rowid(db, last_rowid);
    return ok;
}

bool gv_outputs_check(const gv_call *call, const gv_output *outputs, size_t count,
                      gv_error *error) {
    gv_stored_unpin(call);
    if (!check_outputs(outputs, count, error))
        return false;
    /* An empty command takes the write lock and changes nothing. */
    if (send(outputs[0].table, &(replacement){0}, error))
        return true;
    gv_error_prefix(error, "cannot write table '%s'", outputs[0].table->name.name);
    return false;
}

bool gv_outputs_replace(const gv_output *outputs, size_t count, const gv_provenance *made,
                        gv_error *error) {
    gv_stored_unpin(made->call);
    if (!check_outputs(outputs, count, error))
        return false;
    double deadline = gv_seconds() + PATIENCE_SECONDS;
    while (!send(outputs[0].table, &(replacement){outputs, count, made}, error)) {
        if ((error->host_code & 0xFF) != SQLITE_BUSY || gv_seconds() > deadline)
            return false;
        gv_error_clear(error);
        sqlite3_sleep(RETRY_MILLISECONDS);
        if (!gv_proceed(made->call->cancel, error))
            return false;
    }
    return true;
}

static bool clear_shadows(gv_stored *table, gv_error *error) {
    for (const gv_shadow *shadow = table->kind->shadows; shadow->suffix; shadow++)
        if (!gv_sql_execute(table->connection->db, error, "DELETE FROM \"%w\".\"%w_%s\"",
                            table->name.schema, table->name.name, shadow->suffix))
            return false;
    return true;
}

bool gv_outputs_obey(sqlite3_value *command, gv_error *error) {
    const replacement *work = sqlite3_value_pointer(command, COMMAND_POINTER);
    if (!work)
        return gv_fail(error, "the hidden command column is gramvec's own; leave it out");
    for (size_t i = 0; i < work->count; i++) {
        gv_stored *table = work->outputs[i].table;
        if (!gv_meta_check(table, error) || !clear_shadows(table, error) ||
            !table->kind->fill(table, work->outputs[i].content, error) ||
            !gv_meta_record(table, work->made, error))
            return false;
    }
    return true;
}

bool gv_outputs_is_command(sqlite3_value *value) {
    return sqlite3_value_type(value) != SQLITE_NULL ||
           sqlite3_value_pointer(value, COMMAND_POINTER) != NULL;
}
