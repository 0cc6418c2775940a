/* What lives for one run of one statement: what it has loaded, and its link to interrupts. */
#ifndef GV_SQLITE_SCOPE_H
#define GV_SQLITE_SCOPE_H

#include "base/cancel.h"
#include "sqlite/plumbing/connection.h"

typedef struct {
    gv_connection *connection;
    gv_cancel cancel;    /* sees sqlite3_interrupt, and drives the progress handler */
    sqlite3_stmt *pulse; /* the statement that `cancel` steps */
    double last_pulse;
    uint64_t calls_ended;           /* the cache may take back what an ended call used */
    struct gv_scope_entry *entries; /* most recently used first */
} gv_scope;

gv_scope *gv_scope_new(gv_connection *connection, gv_error *error);

/* Takes NULL. */
void gv_scope_free(void *scope);

/* What was kept under `key`, or NULL. `kind` is the address of any static object of the keeper. */
void *gv_scope_find(gv_scope *scope, const void *kind, gv_str key);

/*
 * Hands `object` to the scope, which keeps up to 64 recent ones of each kind, so it outlives the
 * current call and that call's rows. Returns it, or releases it and returns NULL. Takes NULL.
 */
void *gv_scope_keep(gv_scope *scope, const void *kind, gv_str key, void *object,
                    void (*release)(void *object), gv_error *error);

#endif
