/*
 * Interns byte strings as dense ids 0, 1, 2... in order of first sight. With an array beside it,
 * it is the project's hash map; a struct without padding serves as a key through GV_KEY. A zeroed
 * table is empty, and any number of threads may read a table that none changes.
 */
#ifndef GV_BASE_STRING_TABLE_H
#define GV_BASE_STRING_TABLE_H

#include <stdint.h>

#include "base/arena.h"

#define GV_NO_ID UINT32_MAX
#define GV_KEY(object) ((gv_str){(const char *)&(object), sizeof(object)})

typedef struct {
    gv_str *strings; /* by id; each ends in NUL and never moves */
    size_t count;
    size_t capacity;
    struct gv_string_slot *slots; /* open addressing, at most half full */
    size_t slot_count;            /* a power of two */
    gv_arena arena;
} gv_string_table;

/* The id of `text`, or GV_NO_ID. */
uint32_t gv_string_table_find(const gv_string_table *table, gv_str text);

/* Finds or adds `text`. It was new if `*id` equals the count before the call. */
bool gv_string_table_add(gv_string_table *table, gv_str text, uint32_t *id, gv_error *error);

/* A hint that `text` will be looked up soon. Over a batch of words, it overlaps the cache misses.
 */
void gv_string_table_prefetch(const gv_string_table *table, gv_str text);

size_t gv_string_table_bytes(const gv_string_table *table);

void gv_string_table_free(gv_string_table *table);

#endif
