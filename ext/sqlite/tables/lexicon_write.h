/* INSERT, UPDATE and DELETE on a lexicon. The table's state is a gv_run, as scratch space. */
#ifndef GV_SQLITE_TABLES_LEXICON_WRITE_H
#define GV_SQLITE_TABLES_LEXICON_WRITE_H

#include "sqlite/plumbing/stored.h"

bool gv_lexicon_read_row(gv_stored *table, gv_change *change, gv_error *error);
bool gv_lexicon_write(gv_stored *table, gv_change *change, gv_error *error);

#endif
