/*
 * What a query asks of a table function's visible columns: those that it reads, and those that it
 * compares with one value. The planner writes this as text, and each scan reads it back.
 *
 *     SELECT c.form FROM p JOIN gv_read_conllu(f) c ON c.sentence = p.sentence AND c.id = p.verb_id
 *
 * reads columns 0, 1 and 2, and has the keys 0 and 1. A key only narrows what is offered: SQLite
 * still tests each row, so the meaning of `=` stays SQLite's.
 */
#ifndef GV_SQLITE_JOIN_KEYS_H
#define GV_SQLITE_JOIN_KEYS_H

#include "sqlite/plumbing/sql.h"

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

/*
 * Claims the constraints that can be keys, as the values after the first `taken`, and sets idxStr.
 * `declared` is the function's `columns`. Gives how many keys are not literals, or -1 for no
 * memory.
 */
int gv_join_keys_plan(sqlite3_index_info *info, const char *declared, int taken);

/* `values` are those of the claimed constraints. */
void gv_join_keys_read(const char *plan, sqlite3_value **values, gv_join_keys *keys);

#endif
