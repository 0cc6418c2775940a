/* The pairs of words that differ by a recurring alternation: steps 1 and 2 of alternations.h. */
#ifndef GV_MORPHOLOGY_AFFIX_PAIRS_H
#define GV_MORPHOLOGY_AFFIX_PAIRS_H

#include "morphology/word_groups.h"

typedef struct {
    uint32_t words[2]; /* in bytewise order of their affixes */
    uint32_t alternation;
    bool prefixed;
    gv_str stem;
} gv_affix_pair;

typedef bool gv_affix_pair_visitor(void *state, const gv_affix_pair *pair, gv_error *error);

/* The order of the visits depends on that of the rows, and the visitor must merge no groups. */
bool gv_affix_pairs_each(gv_word_groups *groups, gv_affix_pair_visitor *visit, void *state,
                         gv_error *error);

#endif
