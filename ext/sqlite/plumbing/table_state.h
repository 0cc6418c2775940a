/* Ways to tell that a user's table or view still has the rows that it had. */
#ifndef GV_SQLITE_TABLE_STATE_H
#define GV_SQLITE_TABLE_STATE_H

#include "base/cancel.h"
#include "sqlite/plumbing/table_name.h"
#include "sqlite/plumbing/watch.h"

/* Whether only what is stored decides its rows: no virtual table, random() or clock has a part. */
bool gv_table_is_steady(sqlite3 *db, const gv_table_name *table, gv_error *error);

/*
 * A statement of one row. While it is on that row, the databases that the table can draw on stay as
 * they are; and SQLite prepares it again after any change to their schemas, or a DETACH.
 */
sqlite3_stmt *gv_table_pin(sqlite3 *db, const gv_table_name *table, gv_error *error);

/* Counters of a pinned table's databases. They cost microseconds, and move with any write. */
typedef struct {
    uint64_t hash;
    bool uncommitted; /* one of the databases is being written */
    bool complete;    /* no change can have escaped the counters */
} gv_stamp;

gv_stamp gv_table_stamp(const gv_watch *watch, const gv_table_name *table);

/* A hash of every value, which costs a scan. */
bool gv_table_hash(sqlite3 *db, const gv_table_name *table, const gv_cancel *cancel, uint64_t *hash,
                   gv_error *error);

#endif
