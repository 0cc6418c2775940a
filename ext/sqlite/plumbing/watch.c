#include "sqlite/plumbing/watch.h"

#define NAME "gramvec_watch"

static int connect_table(sqlite3 *db, void *binding, int argc, const char *const *argv,
                         sqlite3_vtab **vtab, char **message) {
    (void)argc, (void)argv;
    int code = gv_sql_declare(db, "CREATE TABLE x(unused)", message);
    if (code != SQLITE_OK)
        return code;
    sqlite3_vtab_config(db, SQLITE_VTAB_DIRECTONLY);
    gv_watch *watch = sqlite3_malloc(sizeof *watch);
    if (!watch)
        return SQLITE_NOMEM;
    *watch = (gv_watch){.connection = ((gv_binding *)binding)->connection};
    watch->connection->watch = watch;
    *vtab = &watch->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *vtab) {
    gv_watch *watch = (gv_watch *)vtab;
    if (watch->connection->watch == watch)
        watch->connection->watch = NULL;
    if (watch->release)
        watch->release(watch->kept);
    sqlite3_free(watch);
    return SQLITE_OK;
}

static int refuse_reading(sqlite3_vtab *vtab, sqlite3_index_info *info) {
    (void)vtab, (void)info;
    return SQLITE_CONSTRAINT;
}

static int refuse_writing(sqlite3_vtab *vtab, int argc, sqlite3_value **argv,
                          sqlite3_int64 *id) { /* NOLINT(readability-non-const-parameter) */
    (void)vtab, (void)argc, (void)argv, (void)id;
    return SQLITE_READONLY;
}

static int begin(sqlite3_vtab *vtab) {
    ((gv_watch *)vtab)->in_transaction = true;
    return SQLITE_OK;
}

static int commit(sqlite3_vtab *vtab) {
    ((gv_watch *)vtab)->in_transaction = false;
    return SQLITE_OK;
}

/* SQLite reports a rollback to a savepoint only to a table that takes savepoints. */
static int take_savepoint(sqlite3_vtab *vtab, int savepoint) {
    (void)vtab, (void)savepoint;
    return SQLITE_OK;
}

static int roll_back_to(sqlite3_vtab *vtab, int savepoint) {
    (void)savepoint;
    ((gv_watch *)vtab)->rollbacks++;
    return SQLITE_OK;
}

static int roll_back(sqlite3_vtab *vtab) {
    roll_back_to(vtab, 0);
    return commit(vtab);
}

static const sqlite3_module MODULE = {
    .iVersion = 2,
    .xConnect = connect_table,
    .xBestIndex = refuse_reading,
    .xDisconnect = disconnect_table,
    .xUpdate = refuse_writing,
    .xBegin = begin,
    .xCommit = commit,
    .xRollback = roll_back,
    .xSavepoint = take_savepoint,
    .xRollbackTo = roll_back_to,
};

bool gv_register_watch(gv_connection *connection, gv_error *error) {
    return gv_register_module(connection, NAME, &MODULE, NULL, error);
}

/* To name the table connects it, and to run this enters it in the transaction. */
static const char INSERT_NOTHING[] = "INSERT INTO main." NAME " SELECT 1 WHERE 0";

gv_watch *gv_watch_open(gv_connection *connection, gv_error *error) {
    if (!connection->watch)
        sqlite3_finalize(gv_sql_prepare(connection->db, error, INSERT_NOTHING));
    return gv_sql_forgive(error) ? connection->watch : NULL;
}

bool gv_watch_transaction(gv_watch *watch, gv_error *error) {
    sqlite3 *db = watch->connection->db;
    const char *file = sqlite3_db_filename(db, "main");
    bool lock_free = !file || !*file || sqlite3_txn_state(db, "main") == SQLITE_TXN_WRITE;
    if (!watch->in_transaction && lock_free)
        gv_sql_execute(db, error, INSERT_NOTHING);
    return gv_sql_forgive(error);
}
