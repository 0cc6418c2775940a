/*
 * The groups among which counterparts are sought, with what they are compared by. Function words
 * come first, then the commonest, up to a limit. The candidate {del, dello} has those two
 * spellings, and categories such as "ADP, Sing, PronType=Art".
 */
#ifndef GV_MORPHOLOGY_MERGE_CANDIDATES_H
#define GV_MORPHOLOGY_MERGE_CANDIDATES_H

#include "morphology/word_groups.h"

enum {
    GV_MOST_MERGE_CANDIDATES = 2048, /* every pair is compared: 4 million at most */
    GV_MOST_SPELLINGS = 4,           /* a form for each gender, and an elided one */
    GV_MOST_CATEGORIES = 16,         /* bounds a comparison; most words have one or two */
};

typedef struct {
    uint32_t leader;
    gv_str spellings[GV_MOST_SPELLINGS]; /* its commonest words */
    size_t spelling_count;
    uint32_t categories[GV_MOST_CATEGORIES]; /* in which those words agree */
    size_t category_count;
} gv_merge_candidate;

typedef struct {
    gv_merge_candidate *list;
    size_t count;
    uint32_t *of_word; /* by word: its group's place in the list, or GV_NO_ID */
} gv_merge_candidates;

/* Gendered groups are let in at a far lower count than the others. */
bool gv_merge_candidates_find(gv_merge_candidates *candidates, gv_word_groups *groups,
                              gv_error *error);

/* From 0 to 1: the share of their categories that the two have in common. */
double gv_merge_candidates_shared_grammar(const gv_merge_candidate *a, const gv_merge_candidate *b);

/* From 0 to 1: the share of letters that the most alike of their words have in common, in order. */
double gv_merge_candidates_shared_spelling(const gv_merge_candidate *a,
                                           const gv_merge_candidate *b);

void gv_merge_candidates_free(gv_merge_candidates *candidates);

#endif
