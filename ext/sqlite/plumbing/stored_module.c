#include "sqlite/plumbing/stored_module.h"

#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/plumbing/stored_check.h"
#include "sqlite/plumbing/stored_cursor.h"
#include "sqlite/plumbing/stored_plan.h"
#include "sqlite/plumbing/stored_replace.h"
#include "sqlite/plumbing/stored_write.h"

/* Where xCreate and xConnect find things among their arguments. */
enum { SCHEMA_ARGUMENT = 1, NAME_ARGUMENT = 2, FIRST_USER_ARGUMENT = 3 };

/* The metadata table, then the kind's own; NULL past the last. */
static const gv_shadow *shadow_at(const gv_stored_kind *kind, size_t position) {
    const gv_shadow *shadow = position ? &kind->shadows[position - 1] : &gv_meta_shadow;
    return shadow->suffix ? shadow : NULL;
}

static bool declare(const gv_stored *table, gv_error *error) {
    sqlite3 *db = table->connection->db;
    char *sql = sqlite3_mprintf("CREATE TABLE x(%s, %s_command HIDDEN)", table->kind->columns,
                                table->kind->module);
    int code = sql ? sqlite3_declare_vtab(db, sql) : SQLITE_NOMEM;
    sqlite3_free(sql);
    if (!gv_sql_check(db, code, error))
        return false;
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    sqlite3_vtab_config(db, SQLITE_VTAB_CONSTRAINT_SUPPORT, 1);
    return true;
}

static bool create_shadows(const gv_stored *table, gv_error *error) {
    const gv_shadow *shadow;
    for (size_t i = 0; (shadow = shadow_at(table->kind, i)); i++)
        if (!gv_sql_execute(table->connection->db, error, "CREATE TABLE \"%w\".\"%w_%s\"%s",
                            table->name.schema, table->name.name, shadow->suffix,
                            shadow->definition))
            return false;
    return true;
}

static bool create_contents(gv_stored *table, const char *const *arguments, int count,
                            gv_error *error) {
    const gv_stored_kind *kind = table->kind;
    gv_arena strings = {0};
    void *settings = gv_alloc(1, kind->settings_size, error);
    gv_scope *scope = settings ? gv_scope_new(table->connection, error) : NULL;
    bool ok = scope &&
              gv_parse_create_arguments(arguments, count, kind->options, settings, &strings, error);
    if (ok) {
        gv_call call = gv_call_in(scope, kind->module, "");
        gv_provenance made = {.call = &call, .options = kind->options, .settings = settings};
        ok = create_shadows(table, error) && gv_meta_create(table, &made, error) &&
             kind->create(table, &call, settings, error);
    }
    gv_scope_free(scope);
    gv_arena_free(&strings);
    free(settings);
    return ok;
}

/* Connecting reads nothing, so that even a damaged table can be dropped. */
static int open_table(bool create, const gv_binding *binding, int argc, const char *const *argv,
                      sqlite3_vtab **vtab, char **message) {
    const gv_stored_kind *kind = binding->definition;
    gv_error error = {0};
    gv_stored *table = gv_stored_new(binding->connection, kind, argv[SCHEMA_ARGUMENT],
                                     argv[NAME_ARGUMENT], &error);
    if (table && declare(table, &error) &&
        (!create ||
         create_contents(table, argv + FIRST_USER_ARGUMENT, argc - FIRST_USER_ARGUMENT, &error))) {
        *vtab = &table->base;
        return SQLITE_OK;
    }
    gv_stored_free(table);
    int code = gv_sql_finish_error(&error, kind->module);
    *message = sqlite3_mprintf("%s", error.message);
    return code;
}

static int create_table(sqlite3 *db, void *binding, int argc, const char *const *argv,
                        sqlite3_vtab **vtab, char **message) {
    (void)db;
    return open_table(true, binding, argc, argv, vtab, message);
}

static int connect_table(sqlite3 *db, void *binding, int argc, const char *const *argv,
                         sqlite3_vtab **vtab, char **message) {
    (void)db;
    return open_table(false, binding, argc, argv, vtab, message);
}

static int disconnect_table(sqlite3_vtab *vtab) {
    gv_stored_free(vtab);
    return SQLITE_OK;
}

static int destroy_table(sqlite3_vtab *vtab) {
    gv_stored *table = (gv_stored *)vtab;
    gv_error error = {0};
    const gv_shadow *shadow;
    gv_stored_drain(table);
    for (size_t i = 0; (shadow = shadow_at(table->kind, i)); i++)
        if (!gv_sql_execute(table->connection->db, &error, "DROP TABLE IF EXISTS \"%w\".\"%w_%s\"",
                            table->name.schema, table->name.name, shadow->suffix))
            return gv_sql_finish_error(&error, table->kind->module);
    gv_cache_forget(table->connection, &table->name);
    return disconnect_table(vtab);
}

/*
 * A ROLLBACK TO may have taken the table away, and damage must not stop the commit that would mend
 * it, so a table that cannot be read is left as it is.
 */
static int tidy_table(sqlite3_vtab *vtab) {
    gv_stored *table = (gv_stored *)vtab;
    sqlite3 *db = table->connection->db;
    sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(db);
    gv_error error;
    gv_error_clear(&error);
    if (table->kind->tidy && gv_connection_enter(table->connection, &error)) {
        table->kind->tidy(table, &error);
        gv_connection_leave(table->connection);
    }
    sqlite3_set_last_insert_rowid(db, last_rowid);
    bool unreadable = error.status == GV_DAMAGED || error.host_code == SQLITE_ERROR;
    return !gv_failed(&error) || unreadable ? SQLITE_OK
                                            : gv_sql_vtab_error(vtab, &error, table->kind->module);
}

/* SQLite reloads the schema after a rename, and connects again under the new name. */
static int rename_table(sqlite3_vtab *vtab, const char *name) {
    gv_stored *table = (gv_stored *)vtab;
    gv_error error = {0};
    const gv_shadow *shadow;
    int code = tidy_table(vtab); /* at the commit, this instance has a name that is gone */
    if (code != SQLITE_OK)
        return code;
    bool ok = gv_meta_check(table, &error);
    gv_stored_drain(table);
    gv_cache_forget(table->connection, &table->name);
    for (size_t i = 0; ok && (shadow = shadow_at(table->kind, i)); i++)
        ok = shadow->since > table->format ||
             gv_sql_execute(table->connection->db, &error,
                            "ALTER TABLE \"%w\".\"%w_%s\" RENAME TO \"%w_%s\"", table->name.schema,
                            table->name.name, shadow->suffix, name, shadow->suffix);
    return ok ? SQLITE_OK : gv_sql_vtab_error(vtab, &error, table->kind->module);
}

static int update(sqlite3_vtab *vtab, int argc, sqlite3_value **argv, sqlite3_int64 *id) {
    gv_stored *table = (gv_stored *)vtab;
    gv_error error;
    gv_error_clear(&error);
    if (gv_connection_enter(table->connection, &error)) {
        if (argc > 1 && gv_outputs_is_command(argv[argc - 1]))
            gv_outputs_obey(argv[argc - 1], &error);
        else
            gv_stored_change(table, argc, argv, id, &error);
        gv_connection_leave(table->connection);
    }
    return gv_failed(&error) ? gv_sql_vtab_error(vtab, &error, table->kind->module) : SQLITE_OK;
}

/* SQLite tells a table that a transaction has ended only if it has this method too. */
static int begin_transaction(sqlite3_vtab *vtab) {
    (void)vtab;
    return SQLITE_OK;
}

static int end_transaction(sqlite3_vtab *vtab) {
    gv_stored_end_insertion((gv_stored *)vtab);
    return SQLITE_OK;
}

static int is_shadow(const gv_stored_kind *kind, const char *suffix) {
    const gv_shadow *shadow;
    for (size_t i = 0; (shadow = shadow_at(kind, i)); i++)
        if (sqlite3_stricmp(suffix, shadow->suffix) == 0)
            return true;
    return false;
}

/* xShadowName is told nothing but the suffix, so each of gv_stored_kinds needs its own. */
#define SHADOW_TEST(place)                                                                         \
    static int is_shadow_##place(const char *suffix) {                                             \
        return is_shadow(gv_stored_kinds[place], suffix);                                          \
    }
SHADOW_TEST(0)
SHADOW_TEST(1)
SHADOW_TEST(2)
SHADOW_TEST(3)
SHADOW_TEST(4)
SHADOW_TEST(5)
SHADOW_TEST(6)
SHADOW_TEST(7)

/* Version 4 of a module ends in xIntegrity, which headers before 3.44 do not have. */
typedef struct {
    sqlite3_module base;
#if SQLITE_VERSION_NUMBER < 3044000
    int (*xIntegrity)(sqlite3_vtab *, const char *, const char *, int, char **);
#define INTEGRITY_METHOD .xIntegrity
#else
#define INTEGRITY_METHOD .base.xIntegrity
#endif
} module;

/* clang-format off */
#define MODULE(place) {                       \
    .base = {                                 \
        .iVersion = 4,                        \
        .xCreate = create_table,              \
        .xConnect = connect_table,            \
        .xBestIndex = gv_stored_plan,         \
        .xDisconnect = disconnect_table,      \
        .xDestroy = destroy_table,            \
        .xOpen = gv_cursor_open,              \
        .xClose = gv_cursor_close,            \
        .xFilter = gv_cursor_filter,          \
        .xNext = gv_cursor_next,              \
        .xEof = gv_cursor_at_end,             \
        .xColumn = gv_cursor_column,          \
        .xRowid = gv_cursor_rowid,            \
        .xUpdate = update,                    \
        .xBegin = begin_transaction,          \
        .xSync = tidy_table,                  \
        .xCommit = end_transaction,           \
        .xRollback = end_transaction,         \
        .xRename = rename_table,              \
        .xShadowName = is_shadow_##place,     \
    },                                        \
    INTEGRITY_METHOD = gv_stored_check,       \
}
/* clang-format on */

static const module MODULES[] = {MODULE(0), MODULE(1), MODULE(2), MODULE(3),
                                 MODULE(4), MODULE(5), MODULE(6), MODULE(7)};

bool gv_register_stored_kind(gv_connection *connection, const gv_stored_kind *kind,
                             gv_error *error) {
    size_t place = 0;
    while (gv_stored_kinds[place] != kind)
        place++;
    if (place >= GV_COUNT(MODULES))
        return gv_fail(error, "%s has no entry in MODULES", kind->module);
    return gv_register_module(connection, kind->module, &MODULES[place].base, kind, error);
}
