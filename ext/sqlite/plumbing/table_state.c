#include "sqlite/plumbing/table_state.h"

#include "base/hash.h"

enum { EXPLAIN_OPCODE = 1, EXPLAIN_P4 = 5, EXPLAIN_WIDTH };

/* `call` is "name(count)". The date functions are flagged deterministic, yet can read the clock. */
static bool is_deterministic(sqlite3 *db, gv_value call, gv_error *error) {
    sqlite3_stmt *flags = gv_sql_prepare(
        db, error,
        "SELECT min(flags & %d OR builtin AND type <> 's') FROM pragma_function_list"
        " WHERE name = substr(?1, 1, instr(?1, '(') - 1) AND name NOT IN"
        " ('date', 'time', 'datetime', 'julianday', 'unixepoch', 'strftime', 'timediff')",
        SQLITE_DETERMINISTIC);
    bool deterministic = flags && gv_sql_bind(flags, &call, 1, error) &&
                         gv_sql_step(flags, error) && sqlite3_column_int(flags, 0);
    sqlite3_finalize(flags);
    return deterministic;
}

bool gv_table_is_steady(sqlite3 *db, const gv_table_name *table, gv_error *error) {
    sqlite3_stmt *program = gv_sql_prepare(db, error, "EXPLAIN SELECT * FROM \"%w\".\"%w\"",
                                           table->schema, table->name);
    gv_value row[EXPLAIN_WIDTH];
    bool steady = program != NULL;
    while (steady && gv_sql_step(program, error) &&
           gv_sql_columns(program, row, EXPLAIN_WIDTH, error)) {
        gv_str opcode = row[EXPLAIN_OPCODE].bytes;
        bool calls = gv_str_is(opcode, "Function") || gv_str_is(opcode, "AggStep");
        steady = calls ? is_deterministic(db, row[EXPLAIN_P4], error) : !gv_str_is(opcode, "VOpen");
    }
    sqlite3_finalize(program);
    return steady && !gv_failed(error);
}

/* Only a TEMP view can see beyond its own database. */
static bool draws_on(const gv_table_name *table, const char *schema) {
    return strcmp(schema, table->schema) == 0 ||
           (table->is_view && strcmp(table->schema, "temp") == 0);
}

sqlite3_stmt *gv_table_pin(sqlite3 *db, const gv_table_name *table, gv_error *error) {
    sqlite3_str *text = sqlite3_str_new(db);
    const char *schema;
    for (int i = 0; (schema = sqlite3_db_name(db, i)); i++)
        if (draws_on(table, schema))
            sqlite3_str_appendf(text, ", (SELECT 1 FROM \"%w\".sqlite_master)", schema);
    char *reads = sqlite3_str_finish(text);
    sqlite3_stmt *pin = NULL;
    if (reads || gv_fail_memory(error))
        pin = gv_sql_prepare(db, error, "SELECT 1%s", reads);
    sqlite3_free(reads);
    return pin;
}

static uint64_t mix(uint64_t hash, uint64_t number) {
    return gv_hash((gv_str){(const char *)&number, sizeof number}, hash);
}

/* A statement's changes are counted only when it ends. */
static bool is_writing(sqlite3 *db) {
    for (sqlite3_stmt *at = NULL; (at = sqlite3_next_stmt(db, at));)
        if (sqlite3_stmt_busy(at) && !sqlite3_stmt_readonly(at))
            return true;
    return false;
}

/* sqlite3_deserialize puts another database in the place of such a one, and starts its count anew.
 */
static bool is_deserialized(sqlite3 *db, const char *schema) {
    sqlite3_vfs *files = NULL;
    sqlite3_file_control(db, schema, SQLITE_FCNTL_VFS_POINTER, (void *)&files);
    return !files || strcmp(files->zName, "memdb") == 0;
}

gv_stamp gv_table_stamp(const gv_watch *watch, const gv_table_name *table) {
    sqlite3 *db = watch->connection->db;
    gv_stamp stamp = {.complete = true};
    const char *schema;
    for (int i = 0; (schema = sqlite3_db_name(db, i)); i++) {
        unsigned commits = 0; /* by any connection */
        if (!draws_on(table, schema))
            continue;
        stamp.complete &=
            sqlite3_file_control(db, schema, SQLITE_FCNTL_DATA_VERSION, &commits) == SQLITE_OK &&
            !is_deserialized(db, schema);
        stamp.uncommitted |= sqlite3_txn_state(db, schema) == SQLITE_TXN_WRITE;
        stamp.hash = mix(stamp.hash, commits);
    }
    if (stamp.uncommitted) {
        stamp.hash = mix(mix(stamp.hash, (uint64_t)sqlite3_total_changes64(db)), watch->rollbacks);
        stamp.complete &= watch->in_transaction && !is_writing(db);
    }
    return stamp;
}

bool gv_table_hash(sqlite3 *db, const gv_table_name *table, const gv_cancel *cancel, uint64_t *hash,
                   gv_error *error) {
    sqlite3_stmt *rows =
        gv_sql_prepare(db, error, "SELECT * FROM \"%w\".\"%w\"", table->schema, table->name);
    bool ok = rows != NULL;
    *hash = 0;
    for (uint64_t row = 0; ok && gv_proceed_at(cancel, row, error) && gv_sql_step(rows, error);
         row++) {
        for (int i = 0; ok && i < sqlite3_column_count(rows); i++) {
            gv_value value;
            ok = gv_sql_value(sqlite3_column_value(rows, i), &value, error);
            *hash = gv_sql_hash(value, *hash);
        }
    }
    sqlite3_finalize(rows);
    return !gv_failed(error);
}
