/*
 * A model as it was before the INSERT that is under way (stored_write.h), which is what that
 * statement's functions must see.
 *
 *     REPLACE INTO m SELECT word, gv_sub(gv_vector('m', word), gv_vector('m', 'a')), NULL FROM w
 *
 * The INSERT notes the rowids that it adds and keeps the rows that it displaces. A reader passes
 * over the former and is given the latter, so `a` keeps its old vector to the statement's end.
 */
#ifndef GV_SQLITE_TABLES_VECTORS_BEFORE_H
#define GV_SQLITE_TABLES_VECTORS_BEFORE_H

#include "sqlite/plumbing/stored.h"

/* To be called before an INSERT writes a row, whose rowid is set. `last_id` is the highest now. */
bool gv_vectors_before_note(gv_stored *table, const gv_change *change, gv_value last_id,
                            gv_error *error);

/*
 * Takes over `rows`, which start with rowid and word, and gives them as the handle should see them.
 * They are those of `word`, or with NULL all the table's; an order by rowid is kept.
 */
gv_rows *gv_vectors_before_rows(const gv_stored *table, gv_rows *rows, const gv_str *word,
                                gv_error *error);

/* How many more rows the table has than the handle should see. */
int64_t gv_vectors_before_growth(const gv_stored *table);

void gv_vectors_before_free(void *before);

#endif
