/*
 * Which texts a number may equal. By SQLite's affinities, a TEXT column joined to an INTEGER one
 * matches 7 with '7', '07' and '7.0', which lie apart in the column's index. So the texts that look
 * like numbers are indexed by value, once for each generation of the table.
 */
#ifndef GV_SQLITE_STORED_NUMERALS_H
#define GV_SQLITE_STORED_NUMERALS_H

#include "base/string_table.h"
#include "sqlite/plumbing/stored.h"

/* Adds to `texts` at least those in the table's indexed columns that may equal `number`. */
bool gv_stored_numerals(gv_stored *table, sqlite3_value *number, gv_string_table *texts,
                        gv_error *error);

#endif
