/* Copies a lexicon's files into a new table. */
#ifndef GV_SQLITE_TABLES_LEXICON_LOAD_H
#define GV_SQLITE_TABLES_LEXICON_LOAD_H

#include "sqlite/plumbing/stored.h"

/* Stores and closes `rows`, of gv_lexicon_rows. Gives a hash of them, and writes the report's
 * object. */
bool gv_lexicon_load(gv_stored *table, gv_rows *rows, const gv_cancel *cancel, uint64_t *hash,
                     gv_json *report, gv_error *error);

#endif
