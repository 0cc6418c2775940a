#include "base/string_table.h"

#include "base/hash.h"
#include "base/memory.h"

enum { FIRST_SLOT_COUNT = 16, MOST_STRINGS = INT32_MAX, LONGEST_INLINE = 7 };

struct __attribute__((packed, aligned(4))) gv_string_slot {
    uint64_t key;
    uint32_t id_plus_one; /* 0 marks a free slot */
};

/*
 * A short string is its own key, with its size in the top byte, so most words are found with one
 * cache miss. A longer one's key is its hash, with the top bit set.
 */
static inline uint64_t key_of(gv_str text) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    uint64_t size = text.size, packed = 0;
    if (size > LONGEST_INLINE)
        return gv_hash(text, 0) | 1ULL << 63;
    if (size >= 4) {
        uint32_t first, last;
        memcpy(&first, bytes, sizeof first);
        memcpy(&last, bytes + size - 4, sizeof last);
        packed = first | (uint64_t)last << 8 * (size - 4);
    } else if (size > 0) {
        packed = bytes[0] | (uint64_t)bytes[size / 2] << 8 | (uint64_t)bytes[size - 1] << 16;
    }
    return packed | size << 56;
}

static inline size_t home_of(uint64_t key, size_t slot_count) {
    __uint128_t product = (__uint128_t)key * 0x9e3779b97f4a7c15ULL;
    return (size_t)((product >> 64) ^ (product >> 32)) & (slot_count - 1);
}

/* The slot that holds `text`, or the free one where it belongs. */
static inline struct gv_string_slot *probe(const gv_string_table *table, gv_str text,
                                           uint64_t key) {
    for (size_t at = home_of(key, table->slot_count);; at = (at + 1) & (table->slot_count - 1)) {
        struct gv_string_slot *slot = &table->slots[at];
        if (slot->id_plus_one == 0 ||
            (slot->key == key && (text.size <= LONGEST_INLINE ||
                                  gv_str_equal(table->strings[slot->id_plus_one - 1], text))))
            return slot;
    }
}

static bool double_slots(gv_string_table *table, gv_error *error) {
    size_t count = gv_max_size(table->slot_count * 2, FIRST_SLOT_COUNT);
    struct gv_string_slot *slots = gv_alloc_aligned(count, sizeof *slots, error);
    if (!slots)
        return false;
    for (size_t old = 0; old < table->slot_count; old++) {
        if (table->slots[old].id_plus_one == 0)
            continue;
        size_t at = home_of(table->slots[old].key, count);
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
    return probe(table, text, key_of(text))->id_plus_one - 1;
}

bool gv_string_table_add(gv_string_table *table, gv_str text, uint32_t *id, gv_error *error) {
    if (table->count * 2 >= table->slot_count && !double_slots(table, error))
        return false;
    uint64_t key = key_of(text);
    struct gv_string_slot *slot = probe(table, text, key);
    if (slot->id_plus_one == 0) {
        if (table->count == MOST_STRINGS)
            return gv_fail(error, "more than %d distinct values", MOST_STRINGS);
        const char *copy = gv_arena_copy(&table->arena, text, error);
        if (!copy || !GV_RESERVE(table->strings, table->capacity, table->count + 1, error))
            return false;
        table->strings[table->count++] = (gv_str){copy, text.size};
        *slot = (struct gv_string_slot){key, (uint32_t)table->count};
    }
    *id = slot->id_plus_one - 1;
    return true;
}

void gv_string_table_prefetch(const gv_string_table *table, gv_str text) {
    if (table->slots)
        __builtin_prefetch(&table->slots[home_of(key_of(text), table->slot_count)]);
}

size_t gv_string_table_bytes(const gv_string_table *table) {
    return table->capacity * sizeof *table->strings + table->slot_count * sizeof *table->slots +
           table->arena.bytes;
}

void gv_string_table_free(gv_string_table *table) {
    free(table->strings);
    free(table->slots);
    gv_arena_free(&table->arena);
    *table = (gv_string_table){0};
}
