/* The groups among which partners are sought: function words first, then the commonest. */
#ifndef GV_MORPHOLOGY_CONTENDERS_H
#define GV_MORPHOLOGY_CONTENDERS_H

#include "morphology/word_groups.h"

enum {
    GV_MOST_CONTENDERS = 2048, /* every pair of them is compared */
    GV_MOST_SPELLINGS = 4,
    GV_MOST_CATEGORIES = 16,
};

typedef struct {
    uint32_t leader;
    gv_str spellings[GV_MOST_SPELLINGS]; /* its commonest words */
    size_t spelling_count;
    uint32_t categories[GV_MOST_CATEGORIES]; /* in which those words agree */
    size_t category_count;
} gv_contender;

typedef struct {
    gv_contender *list;
    size_t count;
    uint32_t *of_word; /* by word: its group's place in the list, or GV_NO_ID */
} gv_contenders;

/* Lopsided groups are let in at a far lower count than even ones. */
bool gv_contenders_find(gv_contenders *contenders, gv_word_groups *groups, gv_error *error);

/* From 0 to 1: the share of their categories that the two have in common. */
double gv_contenders_shared_grammar(const gv_contender *a, const gv_contender *b);

/* From 0 to 1: the share of letters that the most alike of their words have in common, in order. */
double gv_contenders_shared_spelling(const gv_contender *a, const gv_contender *b);

void gv_contenders_free(gv_contenders *contenders);

#endif
