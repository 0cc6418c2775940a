/*
 * The word sets of association tests: test, role, word, language, set. A row of a file gives a set
 * and one word, or several with commas between.
 *
 * A set is named by its role (X, targets_1), or as in sql/languages/und/weat_tests.tsv. There,
 * `man` is an attribute of three tests, so each of its words gives three rows. Any other name gives
 * neither test nor role.
 */
#ifndef GV_FORMATS_WEAT_SETS_H
#define GV_FORMATS_WEAT_SETS_H

#include "formats/tabular/sheet.h"

extern const gv_format gv_weat_sets_format;

/* 0 to 3 for X, Y, A and B under any of their names, and otherwise -1. */
int gv_weat_role(gv_str name);

const char *gv_weat_role_name(int role);

#endif
