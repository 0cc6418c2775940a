/*
 * How a stored table is read for a query. A plan only narrows the rows that are offered: SQLite
 * still tests each, so the meaning of every comparison stays SQLite's.
 *
 * The plan's number is the column to look up, or GV_SCAN_ALL. Its text has a letter for each value
 * that xFilter gets: `WHERE rowid > 5 AND rowid <= 9` is "lm".
 */
#ifndef GV_SQLITE_STORED_PLAN_H
#define GV_SQLITE_STORED_PLAN_H

#include "sqlite/plumbing/stored.h"

enum {
    GV_PLAN_KEY = 'k',
    GV_PLAN_KEYS = 'i', /* the whole list of an IN */
    GV_PLAN_LEAST = 'l',
    GV_PLAN_MOST = 'm',
    GV_PLAN_COUNT = 'c', /* alone, and with no value: the query reads no column */
};

int gv_stored_plan(sqlite3_vtab *vtab, sqlite3_index_info *info);

#endif
