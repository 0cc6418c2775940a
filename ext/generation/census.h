/*
 * Counts in a language's own trees what generation has to decide: what comes first, what agrees,
 * which article, preposition, copula or past tense a word takes, and how a verb is used. Most
 * things are counted twice, for the word and for any word, so that a rare word follows the rest.
 *
 * A tree for "the new house depends on it" adds, among others, order(new, amod) = before,
 * determiner(house, Sing subject) = Def, governs(depend) = on and voice(depend) = intransitive.
 */
#ifndef GV_GENERATION_CENSUS_H
#define GV_GENERATION_CENSUS_H

#include "generation/tally.h"
#include "syntax/analysis.h"

/* Set `tally`, and zero the rest. */
typedef struct {
    gv_tally *tally;
    gv_tree_analysis analysis;
    gv_buffer marker;
} gv_census;

bool gv_census_add(gv_census *census, const gv_tree *tree);

void gv_census_free(gv_census *census);

/* These are shared by census.c and census_verbs.c. */
void gv_census_count(gv_census *census, const char *kind, gv_str word, const char *context,
                     gv_str value);
void gv_census_count_both(gv_census *census, const char *kind, gv_str word, const char *context,
                          gv_str value);
void gv_census_function(gv_census *census, const char *function, gv_str word);
void gv_census_clause(gv_census *census, const gv_word *head);

#endif
