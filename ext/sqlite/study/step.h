/*
 * A step makes one table by one script, unless the table is there and its fingerprint is the same:
 *
 *     SELECT 'steps/vocab' AS make_table, 'it_vocab' AS "table", :corpus AS from_corpus,
 *            '{"fold": false}' AS options;
 *
 * The fingerprint covers gramvec's version, the script and the other columns. A column from_* names
 * an input or a table, and counts by its contents. `shared` marks a table that belongs to no run.
 *
 * A table is dropped, made and recorded in one transaction. A model is created empty and then
 * filled by its script with no lock held; the writer replaces its rows all at once.
 */
#ifndef GV_SQLITE_STUDY_STEP_H
#define GV_SQLITE_STUDY_STEP_H

#include "sqlite/study/script.h"

/* Runs none of them if one would replace a table that is not its own. */
bool gv_steps_run(const gv_study *study, const gv_row_list *steps, const gv_variables *variables,
                  gv_error *error);

#endif
