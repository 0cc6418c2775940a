/*
 * A script's variables, and the statements that result from filling them in:
 *
 *     :word        its value, as a literal       'l''acqua'
 *     {table}      its value, as a quoted name   "it_nouns"
 *     {...list}    a JSON array's names, or an object's arguments:   "a", "b"   or   dim="5"
 *
 * Nothing else reaches a statement, so a path or a word is never read as SQL.
 */
#ifndef GV_SQLITE_STUDY_VARIABLES_H
#define GV_SQLITE_STUDY_VARIABLES_H

#include "base/buffer.h"
#include "sqlite/plumbing/sql.h"

/* A name that is not here is sought in `outer`, and at last in the table gv.variable. */
typedef struct gv_variables {
    const gv_value *names, *values;
    size_t count;
    const struct gv_variables *outer;
} gv_variables;

/* NULL if these variables themselves do not have it. */
const gv_value *gv_variables_own(const gv_variables *variables, gv_str name);

/*
 * Moves the next statement of `*script` into `statement`, filled in and without comments. False at
 * the end, and on failure.
 */
bool gv_next_statement(sqlite3 *db, const char **script, const gv_variables *variables,
                       gv_buffer *statement, gv_error *error);

#endif
