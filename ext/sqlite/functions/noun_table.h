/*
 * The `nouns` argument or option of any function: a table of `word` and its value of a feature.
 * That value is in the column named as the feature (`gender`, `case`), else in `value`, else in
 * `gender`.
 */
#ifndef GV_SQLITE_FUNCTIONS_NOUN_TABLE_H
#define GV_SQLITE_FUNCTIONS_NOUN_TABLE_H

#include "morphology/noun_set.h"
#include "sqlite/plumbing/options.h"
#include "sqlite/plumbing/table_reader.h"

/* The option that sets a gv_noun_set's `feature`. */
#define GV_FEATURE_OPTION(settings, meaning) GV_TEXT_OPTION(settings, feature, "Gender", meaning)
#define GV_NOUN_FEATURE_OPTION(settings)                                                           \
    GV_FEATURE_OPTION(settings, "the feature whose values the nouns have")

/* Rows: word, value, lemma. A NULL `feature` is Gender. */
gv_rows *gv_open_noun_table(const gv_call *call, const char *name, const char *feature,
                            gv_error *error);

/* gv_noun_set_read on the table `name`, for the set's feature. */
bool gv_read_noun_table(const gv_call *call, const char *name, const gv_model *known,
                        gv_noun_set *set, gv_error *error);

/* The same, for the table that an argument names. Zero the set first. */
bool gv_arg_nouns(const gv_call *call, int index, const gv_model *known, gv_noun_set *set,
                  gv_error *error);

#endif
