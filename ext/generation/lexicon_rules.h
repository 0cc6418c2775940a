/*
 * A grammar with no treebank, for gv_realize: a language's given rows, and a lexicon's rows for
 * each word as it is asked for.
 */
#ifndef GV_GENERATION_LEXICON_RULES_H
#define GV_GENERATION_LEXICON_RULES_H

#include "generation/tally.h"

typedef bool gv_row_visitor(void *state, const gv_value *row, gv_error *error);

/*
 * Zero it, and set `find` and `lexicon` before each use. `find` visits the rows, which have the
 * columns of formats/lexicon/row.h up to the features, whose `column` (form or lemma) is `key`.
 */
typedef struct {
    bool (*find)(void *lexicon, int column, gv_str key, gv_row_visitor *visit, void *state,
                 gv_error *error);
    void *lexicon;
    gv_tally given;
} gv_lexicon_rules;

bool gv_lexicon_rules_open(gv_lexicon_rules *rules, const char *language, gv_rule_store *store,
                           gv_error *error);

void gv_lexicon_rules_free(gv_lexicon_rules *rules);

#endif
