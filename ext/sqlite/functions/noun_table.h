/* The `nouns` argument or option of any function: a table of word and gender. */
#ifndef GV_SQLITE_FUNCTIONS_NOUN_TABLE_H
#define GV_SQLITE_FUNCTIONS_NOUN_TABLE_H

#include "morphology/noun_set.h"
#include "sqlite/plumbing/options.h"
#include "sqlite/plumbing/table_reader.h"

/* The option that sets a gv_noun_set's `feature`. */
#define GV_FEATURE_OPTION(settings, meaning) GV_TEXT_OPTION(settings, feature, "Gender", meaning)

/*
 * gv_noun_set_read on the table `name`. Its labels are in the column `gender` or `value`. If it has
 * both, as gv_nouns does, `gender` is read for Gender, and `value` for any other feature.
 */
bool gv_read_noun_table(const gv_call *call, const char *name, const gv_model *known,
                        gv_noun_set *set, gv_error *error);

/* The same, for the table that an argument names. Zero the set first. */
bool gv_arg_nouns(const gv_call *call, int index, const gv_model *known, gv_noun_set *set,
                  gv_error *error);

#endif
