/*
 * Notices a treebank in another language than the one given, by the commonest words of each
 * (sql/languages/und/common_words.tsv). Two languages are compared on the words that only one of
 * them has: *que* says nothing of Spanish against Portuguese, and *el* and *não* do.
 */
#ifndef GV_SYNTAX_LANGUAGE_CHECK_H
#define GV_SYNTAX_LANGUAGE_CHECK_H

#include "base/string_table.h"

/* `counts` has the tokens of each folded form in `forms`, by id. A language that is not listed
 * passes. */
bool gv_check_language(const char *language, const gv_string_table *forms, const uint32_t *counts,
                       gv_error *error);

#endif
