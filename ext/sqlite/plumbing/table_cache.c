#include "sqlite/plumbing/table_cache.h"

#include "base/memory.h"
#include "sqlite/plumbing/table_state.h"

/* Enough for a loop that compares the context maps of every scheme. */
enum { MOST_KEPT = 8 };

typedef struct entry {
    struct entry *next; /* less recently used */
    const gv_table_loader *loader;
    gv_table_name table;
    void *object;
    int users;         /* statements, and the watch while it lists the entry */
    sqlite3_stmt *pin; /* NULL unless it is listed */
    gv_stamp stamp;
    uint64_t hash;
} entry;

static void let_go(void *used) {
    entry *self = used;
    if (--self->users > 0)
        return;
    if (self->object)
        self->loader->release(self->object);
    gv_table_name_free(&self->table);
    free(self);
}

/* Lets go of an entry and those after it. */
static void unlist(void *first) {
    for (entry *at = first, *next; at; at = next) {
        next = at->next;
        sqlite3_finalize(at->pin);
        at->pin = NULL;
        let_go(at);
    }
}

static void list(gv_watch *watch, entry *added) {
    added->next = watch->kept;
    watch->kept = added;
    watch->release = unlist;
    entry *last = added;
    for (int count = 1; count < MOST_KEPT && last->next; count++)
        last = last->next;
    unlist(last->next);
    last->next = NULL;
}

static entry *take(gv_watch *watch, const gv_table_loader *loader, const gv_table_name *table) {
    for (entry *at = watch->kept, *before = NULL; at; before = at, at = at->next) {
        if (at->loader != loader || !gv_table_name_equal(&at->table, table))
            continue;
        if (before)
            before->next = at->next;
        else
            watch->kept = at->next;
        at->next = NULL;
        return at;
    }
    return NULL;
}

static bool is_current(entry *self, gv_watch *watch, const gv_call *call, gv_error *error) {
    if (!gv_sql_step(self->pin, error) ||
        sqlite3_stmt_status(self->pin, SQLITE_STMTSTATUS_REPREPARE, false) > 0)
        return false;
    gv_stamp stamp = gv_table_stamp(watch, &self->table);
    bool same = stamp.hash == self->stamp.hash;
    if (same && stamp.complete && self->stamp.complete)
        return true;
    /* A second call with no write in between is a loop, for which it pays to watch. */
    if (same && stamp.uncommitted && !gv_watch_transaction(watch, error))
        return false;
    self->stamp = gv_table_stamp(watch, &self->table);
    uint64_t hash;
    return gv_table_hash(call->db, &self->table, call->cancel, &hash, error) && hash == self->hash;
}

/* Leaves the entry pinned if it can be kept. */
static bool note_state(entry *self, const gv_watch *watch, const gv_call *call, gv_error *error) {
    if (watch && gv_table_is_steady(call->db, &self->table, error) &&
        (self->pin = gv_table_pin(call->db, &self->table, error)) &&
        gv_sql_step(self->pin, error) &&
        gv_table_hash(call->db, &self->table, call->cancel, &self->hash, error)) {
        self->stamp = gv_table_stamp(watch, &self->table);
        return true;
    }
    sqlite3_finalize(self->pin);
    self->pin = NULL;
    return gv_sql_forgive(error);
}

/* Takes over `table`. */
static entry *load(const gv_call *call, const char *name, const gv_table_loader *loader,
                   const gv_watch *watch, gv_table_name *table, gv_error *error) {
    entry *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    *self = (entry){.loader = loader, .table = *table, .users = 1};
    *table = (gv_table_name){0};
    if (note_state(self, watch, call, error) &&
        (self->object = loader->load(call, name, loader->variant, error)))
        return self;
    unlist(self);
    return NULL;
}

/* The caller becomes one of its users. */
static entry *find_or_load(const gv_call *call, const char *name, const gv_table_loader *loader,
                           gv_error *error) {
    gv_table_name table = {0};
    gv_watch *watch = gv_watch_open(call->scope->connection, error);
    entry *found = NULL;
    if (!gv_failed(error) && gv_table_require(call->db, name, &table, error)) {
        found = watch ? take(watch, loader, &table) : NULL;
        if (found && !is_current(found, watch, call, error)) {
            unlist(found);
            found = NULL;
        }
        if (!found && gv_sql_forgive(error))
            found = load(call, name, loader, watch, &table, error);
    }
    gv_table_name_free(&table);
    if (watch && found && found->pin) {
        sqlite3_reset(found->pin);
        found->users++;
        list(watch, found);
    }
    return found;
}

const void *gv_table_cached(const gv_call *call, const char *name, const gv_table_loader *loader,
                            gv_error *error) {
    const entry *used = gv_scope_find(call->scope, loader, gv_str_of(name));
    if (!used)
        used = gv_scope_keep(call->scope, loader, gv_str_of(name),
                             find_or_load(call, name, loader, error), let_go, error);
    return used ? used->object : NULL;
}
