/*
 * What is loaded from a stored table, such as a model's matrix, stays with the connection under
 * the table's generation, so later statements find it warm and never stale.
 *
 * Before a load, and when a statement ends, the least recently used objects go until the rest fit
 * the cache's size. Those of a running call stay, and so do those of the table used last. With room
 * for one model, a statement over a, b and c holds a; then a and b; then b and c; and leaves c.
 */
#ifndef GV_SQLITE_STORED_CACHE_H
#define GV_SQLITE_STORED_CACHE_H

#include "sqlite/plumbing/stored.h"

/* The default holds two models of 190,000 x 300, and with a third loading stays under 1 GB. */
enum { GV_MEGABYTE = 1 << 20, GV_DEFAULT_CACHE_SIZE = 640 * GV_MEGABYTE };

/* Entries are dropped one by one, so an object must not point into another. */
typedef struct {
    void *(*load)(gv_stored *table, size_t *bytes, gv_error *error);
    void (*release)(void *object);
} gv_cache_kind;

/* The object for a handle's table, loaded if need be. It lasts for the call and the call's rows. */
void *gv_cache_get(gv_stored *table, const gv_cache_kind *kind, gv_error *error);

/* The same, but NULL rather than loading. */
void *gv_cache_find(gv_stored *table, const gv_cache_kind *kind);

/* Ends a handle's use of its objects. */
void gv_cache_let_go(gv_stored *table);

/* Drops the unused objects of one table, or with NULL of all. */
void gv_cache_forget(gv_connection *connection, const gv_table_name *name);

void gv_cache_resize(gv_connection *connection, size_t bytes);

/* Writes gv_cache's object. */
void gv_cache_describe(const gv_connection *connection, gv_json *json);

#endif
