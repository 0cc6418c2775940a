/* A model's share of INSERT, UPDATE and DELETE: the `read_row` and `write` of its kind. */
#ifndef GV_SQLITE_TABLES_VECTORS_WRITE_H
#define GV_SQLITE_TABLES_VECTORS_WRITE_H

#include "sqlite/tables/vectors.h"

bool gv_vectors_read_row(gv_stored *table, gv_change *change, gv_error *error);
bool gv_vectors_write(gv_stored *table, gv_change *change, gv_error *error);

#endif
