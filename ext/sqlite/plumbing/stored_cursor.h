/* The reading half of the stored tables' module: its cursor, which follows stored_plan.h. */
#ifndef GV_SQLITE_STORED_CURSOR_H
#define GV_SQLITE_STORED_CURSOR_H

#include "sqlite/plumbing/stored.h"

int gv_cursor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **opened);
int gv_cursor_close(sqlite3_vtab_cursor *base);
int gv_cursor_filter(sqlite3_vtab_cursor *base, int column, const char *plan, int argc,
                     sqlite3_value **argv);
int gv_cursor_next(sqlite3_vtab_cursor *base);
int gv_cursor_at_end(sqlite3_vtab_cursor *base);
int gv_cursor_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int index);
int gv_cursor_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *id);

#endif
