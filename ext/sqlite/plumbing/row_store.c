#include "sqlite/plumbing/row_store.h"

#include <math.h>

#include "base/memory.h"

/* Sorting for an index may take as much memory again as the cache. */
enum { CACHE_KIB = 16 << 10 };

/* A few milliseconds of SQLite's work. */
enum { STEPS_BETWEEN_CHECKS = 50000 };

/* The query for one set of keys, which has an index of its own. */
typedef struct lookup {
    struct lookup *next;
    gv_join_keys keys;
    sqlite3_stmt *statement;
    bool keyed; /* false if it gives every row */
} lookup;

struct gv_row_store {
    sqlite3 *db;
    const gv_scope *scope;
    int width;
    int columns[GV_MOST_COLUMNS]; /* those kept */
    int places[GV_MOST_COLUMNS];  /* where each is among a query's results */
    char *names;                  /* ", c0, c3" */
    sqlite3_stmt *insert, *current;
    lookup *lookups;
    int indexes;
};

static bool finish_text(sqlite3_str *text, char **finished, gv_error *error) {
    bool ok = sqlite3_str_errcode(text) == SQLITE_OK;
    *finished = sqlite3_str_finish(text); /* NULL when empty too, which prints as nothing */
    return ok || gv_fail_memory(error);
}

/* For `return ok || explain(error)`. */
static bool explain(gv_error *error) {
    int code = error->host_code & 0xFF;
    if (code == SQLITE_FULL || code == SQLITE_CANTOPEN || code == SQLITE_IOERR)
        gv_error_prefix(error, "cannot keep a join's rows in a temporary file (SQLITE_TMPDIR sets "
                               "its directory)");
    return false;
}

static bool create(gv_row_store *store, gv_error *error) {
    int code = sqlite3_open_v2(
        "", &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3 *db = store->db;
    if (!gv_sql_check(db, code, error))
        return false;
    sqlite3_str *names = sqlite3_str_new(NULL);
    char marks[2 * GV_MOST_COLUMNS + 1] = "";
    for (size_t i = 0; i < (size_t)store->width; i++) {
        sqlite3_str_appendf(names, ", c%d", store->columns[i]);
        marks[2 * i] = ',', marks[2 * i + 1] = '?';
    }
    return finish_text(names, &store->names, error) &&
           gv_sql_execute(db, error, "PRAGMA journal_mode = OFF") &&
           gv_sql_execute(db, error, "PRAGMA cache_size = -%d", CACHE_KIB) &&
           gv_sql_execute(db, error, "BEGIN") &&
           gv_sql_execute(db, error, "CREATE TABLE r(n INTEGER PRIMARY KEY%s)", store->names) &&
           (store->insert = gv_sql_prepare(db, error, "INSERT INTO r(n%s) VALUES (NULL%s)",
                                           store->names, marks));
}

gv_row_store *gv_row_store_new(const gv_scope *scope, uint64_t columns, gv_error *error) {
    gv_row_store *store = gv_alloc(1, sizeof *store, error);
    if (!store)
        return NULL;
    store->scope = scope;
    for (int column = 0; column < GV_MOST_COLUMNS; column++) {
        if (columns >> column & 1) {
            store->columns[store->width++] = column;
            store->places[column] = store->width;
        }
    }
    if (create(store, error))
        return store;
    gv_row_store_free(store);
    return NULL;
}

void gv_row_store_free(gv_row_store *store) {
    if (!store)
        return;
    for (lookup *at = store->lookups, *next; at; at = next) {
        next = at->next;
        sqlite3_finalize(at->statement);
        free(at);
    }
    sqlite3_finalize(store->insert);
    sqlite3_close(store->db);
    sqlite3_free(store->names);
    free(store);
}

bool gv_row_store_add(gv_row_store *store, const gv_value *row, gv_error *error) {
    gv_value kept[GV_MOST_COLUMNS];
    for (int i = 0; i < store->width; i++)
        kept[i] = row[store->columns[i]];
    return gv_sql_run(store->insert, kept, (size_t)store->width, error) || explain(error);
}

typedef struct {
    const gv_cancel *cancel;
    gv_error error;
} progress;

static int should_stop(void *state) {
    progress *self = state;
    return !gv_proceed(self->cancel, &self->error);
}

static bool create_index(gv_row_store *store, const char *keys, gv_error *error) {
    progress asked = {.cancel = &store->scope->cancel};
    sqlite3_progress_handler(store->db, STEPS_BETWEEN_CHECKS, should_stop, &asked);
    bool ok = gv_sql_execute(store->db, error, "CREATE INDEX i%d ON r(%sn%s)", store->indexes, keys,
                             store->names);
    sqlite3_progress_handler(store->db, 0, NULL, NULL);
    if (gv_failed(&asked.error))
        *error = asked.error;
    return ok && !gv_failed(error);
}

static bool prepare_keyed(gv_row_store *store, lookup *added, gv_error *error) {
    sqlite3_str *indexed = sqlite3_str_new(NULL), *tests = sqlite3_str_new(NULL);
    int index = ++store->indexes;
    bool ok = true;
    for (int i = 0; ok && i < added->keys.count; i++) {
        const gv_join_key *key = &added->keys.keys[i];
        /* For (a, b COLLATE NOCASE) IN (...), SQLite reports the collation of a. */
        const char *collation = strcmp(key->collation, "RTRIM") == 0 ? "RTRIM" : "NOCASE";
        ok =
            gv_sql_execute(store->db, error, "ALTER TABLE r ADD k%d_%d NUMERIC COLLATE %s AS (c%d)",
                           index, i, collation, key->column);
        sqlite3_str_appendf(indexed, "k%d_%d, ", index, i);
        sqlite3_str_appendf(tests, "%s k%d_%d %s ?", i ? " AND" : "WHERE", index, i,
                            key->matches_null ? "IS" : "=");
    }
    char *keys, *where;
    ok &= finish_text(indexed, &keys, error);
    ok &= finish_text(tests, &where, error);
    if (ok && create_index(store, keys, error))
        added->statement = gv_sql_prepare(store->db, error, "SELECT n%s FROM r INDEXED BY i%d %s",
                                          store->names, index, where);
    sqlite3_free(keys);
    sqlite3_free(where);
    return added->statement != NULL;
}

/* Extensions for Unicode put a NOCASE of their own on the host, which the store does not have. */
static bool collates_alike(sqlite3 *host, const gv_join_keys *keys, gv_error *error) {
    bool alike = true;
    for (int i = 0; alike && i < keys->count; i++) {
        if (strcmp(keys->keys[i].collation, "NOCASE") != 0)
            continue;
        sqlite3_stmt *probe = gv_sql_prepare(
            host, error, "SELECT 1 WHERE char(201) COLLATE NOCASE NOT IN (char(233), 'E')");
        alike = probe && gv_sql_step(probe, error);
        sqlite3_finalize(probe);
    }
    return alike;
}

static bool same_keys(const gv_join_keys *a, const gv_join_keys *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = a->keys[i].column == b->keys[i].column &&
               a->keys[i].collation == b->keys[i].collation &&
               a->keys[i].matches_null == b->keys[i].matches_null;
    return same;
}

static const lookup *lookup_for(gv_row_store *store, const gv_join_keys *keys, gv_error *error) {
    for (const lookup *at = store->lookups; at; at = at->next)
        if (same_keys(&at->keys, keys))
            return at;
    lookup *added = gv_alloc(1, sizeof *added, error);
    if (!added)
        return NULL;
    *added = (lookup){.next = store->lookups, .keys = *keys};
    added->keyed = keys->count > 0 && collates_alike(store->scope->connection->db, keys, error);
    if (added->keyed)
        prepare_keyed(store, added, error);
    else if (!gv_failed(error))
        added->statement =
            gv_sql_prepare(store->db, error, "SELECT n%s FROM r NOT INDEXED", store->names);
    if (added->statement)
        return store->lookups = added;
    free(added);
    return NULL;
}

/* Beside a TEXT column a real may be rounded to 15 digits, so that 0.1 + 0.2 equals '0.3'. */
static bool may_be_rounded(const gv_join_key *key) {
    if (!key->is_text || sqlite3_value_type(key->value) != SQLITE_FLOAT)
        return false;
    double number = sqlite3_value_double(key->value);
    return number != floor(number) || fabs(number) >= 1e15;
}

bool gv_row_store_find(gv_row_store *store, const gv_join_keys *keys, gv_error *error) {
    static const gv_join_keys none;
    for (int i = 0; i < keys->count; i++)
        if (may_be_rounded(&keys->keys[i]))
            keys = &none;
    sqlite3_reset(store->current);
    const lookup *found = lookup_for(store, keys, error);
    if (!found)
        return explain(error);
    store->current = found->statement;
    for (int i = 0; found->keyed && i < keys->count; i++)
        if (!gv_sql_check(store->db, sqlite3_bind_value(store->current, i + 1, keys->keys[i].value),
                          error))
            return false;
    return true;
}

size_t gv_row_store_next(gv_row_store *store, gv_error *error) {
    bool more = gv_sql_step(store->current, error) || explain(error);
    return more ? (size_t)sqlite3_column_int64(store->current, 0) : 0;
}

sqlite3_value *gv_row_store_value(const gv_row_store *store, int column) {
    return sqlite3_column_value(store->current, store->places[column]);
}
