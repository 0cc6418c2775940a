#include "sqlite/plumbing/stored_cache.h"

/*
 * A statement that comes back to a table after this many evictions is alternating between tables
 * rather than visiting each in turn, and would load them again for every row.
 */
enum { MOST_EVICTIONS = 2 };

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

static void release_entries(gv_stored *table) {
    for (size_t slot = 0; slot < GV_MOST_CACHED && table->cached[slot]; slot++) {
        table->cached[slot]->users--;
        table->cached[slot] = NULL;
    }
}

/* Takes an entry back from the handles that hold it only for a later call of their statement. */
static void reclaim(gv_connection *connection, const entry *wanted) {
    for (gv_stored *table = connection->tables; table; table = table->next) {
        if (!table->scope || table->call == table->scope->calls_ended ||
            table->evictions == MOST_EVICTIONS ||
            !gv_table_name_equal(&table->name, &wanted->name) || !table->cached[0])
            continue;
        release_entries(table);
        table->evictions++;
        table->lookups = 0;
    }
}

/* Drops what lies past the cache's size, but for the objects of the table `kept`. */
static void trim(gv_connection *connection, const gv_table_name *kept, bool reclaiming) {
    size_t bytes = 0;
    for (entry **link = &connection->cache; *link;) {
        entry *at = *link;
        bool excess =
            bytes + at->bytes > connection->cache_size && !gv_table_name_equal(&at->name, kept);
        if (excess && reclaiming)
            reclaim(connection, at);
        if (excess && at->users == 0) {
            drop(link);
        } else {
            bytes += at->bytes;
            link = &at->next;
        }
    }
}

static void forget_other_generations(const gv_stored *table) {
    for (entry **link = &table->connection->cache; *link;) {
        if ((*link)->users == 0 && (*link)->generation != table->generation &&
            gv_table_name_equal(&(*link)->name, &table->name))
            drop(link);
        else
            link = &(*link)->next;
    }
}

static void *move_to_front(gv_connection *connection, entry *used) {
    entry **link = &connection->cache;
    while (*link != used)
        link = &(*link)->next;
    *link = used->next;
    used->next = connection->cache;
    connection->cache = used;
    return used->object;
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
            return move_to_front(table->connection, table->cached[slot]);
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
    forget_other_generations(table);
    trim(table->connection, &table->name, true);
    table->connection->loads++;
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
    release_entries(table);
    trim(table->connection, &table->connection->cache->name, false);
}

void gv_cache_resize(gv_connection *connection, size_t bytes) {
    connection->cache_size = bytes;
    if (connection->cache)
        trim(connection, &connection->cache->name, true);
}

static bool is_first_of_table(const entry *at, const entry *first) {
    while (!gv_table_name_equal(&first->name, &at->name))
        first = first->next;
    return first == at;
}

void gv_cache_describe(const gv_connection *connection, gv_json *json) {
    size_t bytes = 0;
    gv_json_open(json, NULL, '{');
    gv_json_integer(json, "megabytes", (int64_t)(connection->cache_size / GV_MEGABYTE));
    gv_json_open(json, "tables", '[');
    for (const entry *at = connection->cache; at; at = at->next) {
        bytes += at->bytes;
        if (is_first_of_table(at, connection->cache))
            gv_json_text(json, NULL, gv_str_of(at->name.name));
    }
    gv_json_close(json, ']');
    gv_json_integer(json, "used_megabytes", (int64_t)((bytes + GV_MEGABYTE - 1) / GV_MEGABYTE));
    gv_json_integer(json, "loads", connection->loads);
    gv_json_close(json, '}');
}
