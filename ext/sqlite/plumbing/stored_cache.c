#include "sqlite/plumbing/stored_cache.h"

/* Beyond this, only objects in use and those of the table used last are kept. */
#define MOST_IDLE_BYTES ((size_t)512 << 20)

struct gv_cache_entry {
    struct gv_cache_entry *next;
    gv_table_name name;
    int64_t generation;
    const gv_cache_kind *kind;
    void *object;
    size_t bytes;
    int users; /* handles */
};
typedef struct gv_cache_entry entry;

static void drop(entry **link) {
    entry *dropped = *link;
    *link = dropped->next;
    if (dropped->object)
        dropped->kind->release(dropped->object);
    gv_table_name_free(&dropped->name);
    free(dropped);
}

void gv_cache_forget(gv_connection *connection, const gv_table_name *name) {
    for (entry **link = &connection->cache; *link;) {
        if ((*link)->users == 0 && (!name || gv_table_name_equal(&(*link)->name, name)))
            drop(link);
        else
            link = &(*link)->next;
    }
}

static void trim(const gv_stored *latest) {
    size_t bytes = 0;
    for (entry **link = &latest->connection->cache; *link;) {
        entry *at = *link;
        bool same_table = gv_table_name_equal(&at->name, &latest->name);
        bytes += at->bytes;
        if (at->users == 0 &&
            (same_table ? at->generation != latest->generation : bytes > MOST_IDLE_BYTES))
            drop(link);
        else
            link = &at->next;
    }
}

static void *use(gv_stored *table, entry *used) {
    used->next = table->connection->cache;
    table->connection->cache = used;
    used->users++;
    size_t slot = 0;
    while (slot + 1 < GV_MOST_CACHED && table->cached[slot])
        slot++;
    table->cached[slot] = used;
    return used->object;
}

void *gv_cache_find(gv_stored *table, const gv_cache_kind *kind) {
    for (size_t slot = 0; slot < GV_MOST_CACHED && table->cached[slot]; slot++)
        if (table->cached[slot]->kind == kind)
            return table->cached[slot]->object;
    for (entry **link = &table->connection->cache; *link; link = &(*link)->next) {
        entry *found = *link;
        if (found->kind == kind && found->generation == table->generation &&
            gv_table_name_equal(&found->name, &table->name)) {
            *link = found->next;
            return use(table, found);
        }
    }
    return NULL;
}

void *gv_cache_get(gv_stored *table, const gv_cache_kind *kind, gv_error *error) {
    void *object = gv_cache_find(table, kind);
    if (object)
        return object;
    trim(table);
    entry *added = gv_alloc(1, sizeof *added, error);
    if (!added)
        return NULL;
    *added = (entry){.generation = table->generation, .kind = kind};
    if (gv_table_name_set(&added->name, table->name.schema, table->name.name, error) &&
        (added->object = kind->load(table, &added->bytes, error)))
        return use(table, added);
    drop(&added);
    return NULL;
}

void gv_cache_let_go(gv_stored *table) {
    if (!table->cached[0])
        return;
    for (size_t slot = 0; slot < GV_MOST_CACHED && table->cached[slot]; slot++) {
        table->cached[slot]->users--;
        table->cached[slot] = NULL;
    }
    trim(table);
}
