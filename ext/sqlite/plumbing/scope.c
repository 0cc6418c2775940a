#include "sqlite/plumbing/scope.h"

#include "base/memory.h"

enum { MOST_OF_A_KIND = 64, PULSES_A_SECOND = 40000, MOST_PULSES = 10000 };

/* A key may be a long list of options, and what is kept under it is as large. */
enum { MOST_KEY_BYTES_OF_A_KIND = 8 << 20 };

struct gv_scope_entry {
    struct gv_scope_entry *next;
    const void *kind;
    void *object;
    void (*release)(void *object);
    size_t key_size;
    char key[];
};

/*
 * Stepping any statement reports an interrupt, on every SQLite. A progress handler fires once in so
 * many instructions, so the steps keep pace with the clock, however seldom the work asks.
 */
static bool proceed(void *state, gv_error *error) {
    gv_scope *scope = state;
    double now = gv_seconds();
    if (!scope->pulse) {
        if (!(scope->pulse = gv_sql_prepare(scope->connection->db, error, "SELECT 1")))
            return false;
        scope->last_pulse = now;
    }
    size_t due = gv_min_size((size_t)((now - scope->last_pulse) * PULSES_A_SECOND), MOST_PULSES);
    for (size_t i = 0; i <= due; i++)
        if (!gv_sql_run(scope->pulse, NULL, 0, error))
            return false;
    scope->last_pulse = gv_seconds();
    return true;
}

gv_scope *gv_scope_new(gv_connection *connection, gv_error *error) {
    gv_scope *scope = gv_alloc(1, sizeof *scope, error);
    if (scope)
        *scope = (gv_scope){.connection = connection, .cancel = {proceed, scope}};
    return scope;
}

static void drop_entry(struct gv_scope_entry **link) {
    struct gv_scope_entry *entry = *link;
    *link = entry->next;
    entry->release(entry->object);
    free(entry);
}

void gv_scope_free(void *scope) {
    gv_scope *self = scope;
    if (!self)
        return;
    while (self->entries)
        drop_entry(&self->entries);
    sqlite3_finalize(self->pulse);
    free(self);
}

void *gv_scope_find(gv_scope *scope, const void *kind, gv_str key) {
    for (struct gv_scope_entry **link = &scope->entries; *link; link = &(*link)->next) {
        struct gv_scope_entry *entry = *link;
        if (entry->kind != kind || !gv_str_equal((gv_str){entry->key, entry->key_size}, key))
            continue;
        *link = entry->next;
        entry->next = scope->entries;
        scope->entries = entry;
        return entry->object;
    }
    return NULL;
}

void *gv_scope_keep(gv_scope *scope, const void *kind, gv_str key, void *object,
                    void (*release)(void *object), gv_error *error) {
    if (!object)
        return NULL;
    struct gv_scope_entry *entry = gv_alloc(1, sizeof *entry + key.size, error);
    if (!entry) {
        release(object);
        return NULL;
    }
    *entry = (struct gv_scope_entry){scope->entries, kind, object, release, key.size};
    if (key.size > 0)
        memcpy(entry->key, key.data, key.size);
    scope->entries = entry;
    size_t others = 0, bytes = 0;
    for (struct gv_scope_entry **link = &entry->next; *link;) {
        if ((*link)->kind == kind &&
            (++others >= MOST_OF_A_KIND || bytes > MOST_KEY_BYTES_OF_A_KIND)) {
            drop_entry(link);
            continue;
        }
        bytes += (*link)->kind == kind ? (*link)->key_size : 0;
        link = &(*link)->next;
    }
    return object;
}
