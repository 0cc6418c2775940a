#include "sqlite/plumbing/stored_handle.h"

#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/plumbing/stored_write.h"

/* The hidden command column bears the kind's name, and is there even if the metadata is damaged. */
static bool has_kind(sqlite3 *db, const gv_table_name *table, const gv_stored_kind *kind, bool *is,
                     gv_error *error) {
    *is = false;
    if (!table->is_virtual)
        return true;
    sqlite3_stmt *statement = gv_sql_prepare(db, error, "SELECT t.%s_command FROM \"%w\".\"%w\" t",
                                             kind->module, table->schema, table->name);
    *is = statement != NULL;
    sqlite3_finalize(statement);
    if (error->host_code == SQLITE_ERROR)
        gv_error_clear(error);
    return !gv_failed(error);
}

bool gv_stored_is(const gv_call *call, const char *name, const gv_stored_kind *kind, bool *is,
                  gv_error *error) {
    gv_table_name found;
    bool ok = gv_table_require(call->db, name, &found, error) &&
              has_kind(call->db, &found, kind, is, error);
    gv_table_name_free(&found);
    return ok;
}

static gv_stored *new_handle(const gv_call *call, const char *name, const gv_stored_kind *kind,
                             gv_error *error) {
    gv_table_name found;
    gv_stored *table = NULL;
    bool is;
    if (gv_table_find(call->db, name, &found, error) &&
        has_kind(call->db, &found, kind, &is, error)) {
        if (is)
            table = gv_stored_new(call->scope->connection, kind, found.schema, found.name, error);
        else
            gv_error_set(error, GV_INVALID,
                         found.name
                             ? "'%.200s' is not a %s table; make one with CREATE VIRTUAL TABLE"
                             : "no such table: '%.200s'; make it with CREATE VIRTUAL TABLE "
                               "... USING %s",
                         name, kind->module);
    }
    gv_table_name_free(&found);
    if (table)
        table->scope = call->scope;
    return table;
}

/* Makes the handle see the table as it was before an INSERT that is under way. */
static bool turn_back(gv_stored *table, gv_error *error) {
    const gv_insertion *insertion = gv_stored_insertion(table, table->generation);
    if (!insertion)
        return true;
    table->reads_past = true;
    table->present_generation = table->generation;
    table->generation = insertion->generation_before;
    return insertion->before ||
           gv_fail(error,
                   "this statement reads table '%s' while it inserts into it; put the new rows "
                   "in a temporary table first",
                   table->name.name);
}

static bool refresh(gv_stored *table, gv_error *error) {
    if (!table->pin && !(table->pin = gv_stored_prepare(table, "SELECT 1 FROM @gvmeta", error)))
        return false;
    int64_t generation = table->generation;
    sqlite3_reset(table->pin);
    gv_sql_step(table->pin, error);
    table->reads_past = false;
    bool ok = !gv_failed(error) && gv_meta_check(table, error) && turn_back(table, error);
    if (table->generation != generation) {
        gv_cache_let_go(table);
        table->lookups = 0;
    }
    table->writes_seen = table->connection->writes;
    if (!ok)
        sqlite3_reset(table->pin);
    return ok;
}

gv_stored *gv_stored_open(const gv_call *call, const char *name, const gv_stored_kind *kind,
                          gv_error *error) {
    gv_str key = gv_str_of(name);
    gv_stored *table = gv_scope_find(call->scope, kind, key);
    if (!table)
        table = gv_scope_keep(call->scope, kind, key, new_handle(call, name, kind, error),
                              gv_stored_free, error);
    if (!table)
        return NULL;
    table->call = call->scope->calls_ended;
    bool current = sqlite3_stmt_busy(table->pin) && !table->reads_past &&
                   table->writes_seen == table->connection->writes;
    return current || refresh(table, error) ? table : NULL;
}

gv_stored *gv_arg_stored(const gv_call *call, int index, const gv_stored_kind *kind,
                         gv_error *error) {
    const char *name = "";
    return gv_arg_string(call, index, &name, error) ? gv_stored_open(call, name, kind, error)
                                                    : NULL;
}

void gv_stored_unpin(const gv_call *call) {
    for (gv_stored *table = call->scope->connection->tables; table; table = table->next)
        if (table->scope == call->scope)
            sqlite3_reset(table->pin);
}
