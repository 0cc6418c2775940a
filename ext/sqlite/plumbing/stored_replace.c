#include "sqlite/plumbing/stored_replace.h"

#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/stored_rescue.h"
#include "sqlite/plumbing/stored_room.h"

#define COMMAND_POINTER "gramvec-replace"

/* A result may have taken hours, so it waits this long for another connection's lock. */
enum { PATIENCE_SECONDS = 60, RETRY_MILLISECONDS = 50 };

typedef struct {
    const gv_output *outputs;
    size_t count;
    const gv_part *parts;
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

/* Runs a write to its end or to its row, and tells a lock that may come from one that cannot. */
static bool step_write(sqlite3_stmt *statement, gv_error *error) {
    if (statement)
        gv_sql_step(statement, error);
    if (statement && error->host_code == SQLITE_BUSY)
        error->host_code = sqlite3_extended_errcode(sqlite3_db_handle(statement));
    return !gv_failed(error);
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
        step_write(statement, error);
    sqlite3_finalize(statement);
    sqlite3_set_last_insert_rowid(db, last_rowid);
    return ok;
}

/*
 * A write that is left at its RETURNING row keeps the lock, and puts off the commit until it ends.
 * Unlike BEGIN, it works inside any statement, and ends with the scope if the work fails.
 */
static const char LOCK[] = "UPDATE @gvmeta SET edited = edited RETURNING 1";

static void finalize(void *statement) {
    sqlite3_finalize(statement);
}

static bool hold_lock(gv_stored *table, gv_error *error) {
    sqlite3_stmt *lock = gv_stored_prepare(table, LOCK, error);
    return step_write(gv_scope_keep(table->scope, LOCK, gv_str_of(""), lock, finalize, error),
                      error);
}

/* Commits, if the lock was held. An earlier error stands. */
static bool release_lock(const gv_stored *table, gv_error *error) {
    sqlite3_stmt *lock = gv_scope_find(table->scope, LOCK, gv_str_of(""));
    if (!gv_failed(error) && sqlite3_stmt_busy(lock))
        step_write(lock, error);
    sqlite3_reset(lock);
    return !gv_failed(error);
}

bool gv_outputs_check(const gv_call *call, const gv_output *outputs, size_t count, size_t values,
                      gv_error *error) {
    gv_stored *table = outputs[0].table;
    gv_stored_unpin(call);
    if (!check_outputs(outputs, count, error) ||
        (values > 0 && !gv_outputs_check_room(outputs, count, values, 0, error)))
        return false;
    /* An empty command takes the write lock and changes nothing. */
    if (send(table, &(replacement){0}, error) &&
        (sqlite3_txn_state(call->db, table->name.schema) != SQLITE_TXN_READ ||
         hold_lock(table, error)))
        return true;
    gv_error_prefix(error,
                    error->host_code == SQLITE_BUSY_SNAPSHOT
                        ? "cannot write table '%s' from a query that began before another "
                          "connection's commit; finish that query, and call this in a bare SELECT"
                        : "cannot write table '%s'",
                    table->name.name);
    return false;
}

static bool send_patiently(const replacement *command, gv_error *error) {
    const gv_stored *table = command->outputs[0].table;
    double deadline = gv_seconds() + PATIENCE_SECONDS;
    for (;;) {
        send(table, command, error);
        if (release_lock(table, error))
            return true;
        if ((error->host_code & 0xFF) != SQLITE_BUSY || error->host_code == SQLITE_BUSY_SNAPSHOT ||
            gv_seconds() > deadline)
            return false;
        gv_error_clear(error);
        sqlite3_sleep(RETRY_MILLISECONDS);
        if (!gv_proceed(command->made->call->cancel, error))
            return false;
    }
}

bool gv_outputs_replace(const gv_output *outputs, size_t count, const gv_provenance *made,
                        gv_error *error) {
    return gv_outputs_replace_with(outputs, count, NULL, made, error);
}

bool gv_outputs_replace_with(const gv_output *outputs, size_t count, const gv_part *parts,
                             const gv_provenance *made, gv_error *error) {
    gv_stored_unpin(made->call);
    if (check_outputs(outputs, count, error) && gv_job_remember(made->call, made->report, error) &&
        send_patiently(&(replacement){outputs, count, parts, made}, error))
        return true;
    if (error->status != GV_CANCELLED && error->status != GV_NO_MEMORY)
        gv_outputs_rescue(outputs, count, error);
    return false;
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
        if (!gv_meta_check(table, error) || !gv_meta_migrate(table, error) ||
            !clear_shadows(table, error) ||
            !table->kind->fill(table, work->outputs[i].content, error) ||
            (i == 0 && !gv_parts_write(table, work->parts, error)) ||
            !gv_meta_record(table, work->made, error))
            return false;
    }
    return true;
}

bool gv_outputs_is_command(sqlite3_value *value) {
    return sqlite3_value_type(value) != SQLITE_NULL ||
           sqlite3_value_pointer(value, COMMAND_POINTER) != NULL;
}
