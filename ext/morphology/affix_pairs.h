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

typedef struct {
    gv_affix_pair *list; /* to be freed; its order depends on that of the lexicon's rows */
    size_t count, capacity;
} gv_affix_pairs;

bool gv_affix_pairs_find(gv_affix_pairs *pairs, gv_word_groups *groups, gv_error *error);

#endif
