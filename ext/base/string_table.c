#include "base/string_table.h"

#include "base/hash.h"
#include "base/memory.h"

enum { FIRST_SLOT_COUNT = 16, MOST_STRINGS = INT32_MAX };

struct gv_string_slot {
    uint32_t hash;
    uint32_t id_plus_one; /* 0 marks a free slot */
};

/* The slot that holds `text`, or the free one where it belongs. */
static struct gv_string_slot *probe(const gv_string_table *table, gv_str text, uint32_t hash) {
    size_t mask = table->slot_count - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        struct gv_string_slot *slot = &table->slots[at];
        if (slot->id_plus_one == 0 ||
            (slot->hash == hash && gv_str_equal(table->strings[slot->id_plus_one - 1], text)))
            return slot;
    }
}

static bool double_slots(gv_string_table *table, gv_error *error) {
    size_t count = gv_max_size(table->slot_count * 2, FIRST_SLOT_COUNT);
    struct gv_string_slot *slots = gv_alloc(count, sizeof *slots, error);
    if (!slots)
        return false;
    for (size_t old = 0; old < table->slot_count; old++) {
        if (table->slots[old].id_plus_one == 0)
            continue;
        size_t at = table->slots[old].hash & (count - 1);
        while (slots[at].id_plus_one != 0)
            at = (at + 1) & (count - 1);
        slots[at] = table->slots[old];
    }
    free(table->slots);
    table->slots = slots;
    table->slot_count = count;
    return true;
}

uint32_t gv_string_table_find(const gv_string_table *table, gv_str text) {
    if (table->count == 0)
        return GV_NO_ID;
    return probe(table, text, (uint32_t)gv_hash(text, 0))->id_plus_one - 1;
}

bool gv_string_table_add(gv_string_table *table, gv_str text, uint32_t *id, gv_error *error) {
    if (table->count * 2 >= table->slot_count && !double_slots(table, error))
        return false;
    uint32_t hash = (uint32_t)gv_hash(text, 0);
    struct gv_string_slot *slot = probe(table, text, hash);
    if (slot->id_plus_one == 0) {
        if (table->count == MOST_STRINGS)
            return gv_fail(error, "more than %d distinct values", MOST_STRINGS);
        const char *copy = gv_arena_copy(&table->arena, text, error);
        if (!copy || !GV_RESERVE(table->strings, table->capacity, table->count + 1, error))
            return false;
        table->strings[table->count++] = (gv_str){copy, text.size};
        *slot = (struct gv_string_slot){hash, (uint32_t)table->count};
    }
    *id = slot->id_plus_one - 1;
    return true;
}

void gv_string_table_free(gv_string_table *table) {
    free(table->strings);
    free(table->slots);
    gv_arena_free(&table->arena);
    *table = (gv_string_table){0};
}
