/*
 * What a query asks of a table function: its arguments, the columns that it reads, and those that
 * it compares with one value. The planner writes this down, and each scan reads it back.
 *
 *     SELECT c.form FROM p JOIN gv_read_conllu(f) c ON c.sentence = p.sentence AND c.id = p.verb_id
 *
 * reads columns 0, 1 and 2, and has the keys 0 and 1. A key only narrows what is offered: SQLite
 * still tests each row, so the meaning of `=` stays SQLite's.
 */
#ifndef GV_SQLITE_SCAN_PLAN_H
#define GV_SQLITE_SCAN_PLAN_H

#include "sqlite/plumbing/function.h"

/* SQLite tells of 63 columns one by one; more keys than 8 would narrow nothing further. */
enum { GV_MOST_COLUMNS = 63, GV_MOST_KEYS = 8 };

typedef struct {
    int column;
    const char *collation; /* BINARY, NOCASE or RTRIM */
    bool matches_null;     /* IS rather than = */
    bool is_text;          /* the column is declared TEXT */
    sqlite3_value *value;
} gv_join_key;

typedef struct {
    uint64_t columns; /* a bit for each that is read */
    int count;
    gv_join_key keys[GV_MOST_KEYS];
} gv_join_keys;

/* One scan's arguments, NULL where left out, and what it asks of the result. */
typedef struct {
    sqlite3_value *arguments[GV_MOST_ARGUMENTS];
    gv_join_keys keys;
} gv_scan_request;

/* xBestIndex. */
int gv_scan_plan(const gv_function *function, sqlite3_index_info *info);

/* Reads what xFilter is given. */
void gv_scan_read(int given, const char *plan, sqlite3_value **values, gv_scan_request *request);

#endif
