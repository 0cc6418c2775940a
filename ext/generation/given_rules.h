/*
 * The rows of a grammar that cannot be counted, from sql/languages/: the target's grammar.tsv and
 * contractions.tsv, the source's word_classes.tsv, and the pair's words.tsv.
 */
#ifndef GV_GENERATION_GIVEN_RULES_H
#define GV_GENERATION_GIVEN_RULES_H

#include "formats/language_data.h"
#include "generation/tally.h"

/* `source` is NULL for the target's rows alone. */
bool gv_tally_given_rules(gv_tally *tally, const char *source, const char *target);

/* The language whose trees' rules serve: its own, or else those for any language. */
static inline const char *gv_syntax_language(const char *code) {
    return gv_language_data_exists(code, "function_words") ? code : "und";
}

#endif
