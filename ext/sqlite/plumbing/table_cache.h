/*
 * Keeps what was loaded from a user's table from one statement to the next, for as long as the
 * table has the same rows. Each statement takes the cheapest sure way (table_state.h):
 *
 *     nothing was written to its database     the stamp is the same
 *     something was, perhaps another table    the rows are hashed, and loaded again if they differ
 *     a schema changed, or it is not steady   it is loaded again
 */
#ifndef GV_SQLITE_TABLE_CACHE_H
#define GV_SQLITE_TABLE_CACHE_H

#include "sqlite/plumbing/call.h"

/* One way to load a table. Its address tells it from the others. */
typedef struct {
    void *(*load)(const gv_call *call, const char *name, int variant, gv_error *error);
    void (*release)(void *object);
    int variant;
} gv_table_loader;

/* The object lasts as one that the call's scope keeps. */
const void *gv_table_cached(const gv_call *call, const char *name, const gv_table_loader *loader,
                            gv_error *error);

#endif
