/*
 * What is loaded from a stored table, such as a model's matrix, stays with the connection under
 * the table's generation, so later statements find it warm and never stale.
 */
#ifndef GV_SQLITE_STORED_CACHE_H
#define GV_SQLITE_STORED_CACHE_H

#include "sqlite/plumbing/stored.h"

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

#endif
