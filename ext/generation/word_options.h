/*
 * The translations that a content word could have, each with a score that needs no context: the
 * logarithms of its weight in the dictionary and of its count in the target treebank, how alike the
 * two words are spelled, and, for a verb, how often it is used as this clause needs it.
 *
 * For "was reached", *llegar* is commoner than *alcanzar*, but hardly ever has an object, and so
 * loses. A name is translated only if the target mostly writes it another way: Londres, but Bush.
 */
#ifndef GV_GENERATION_WORD_OPTIONS_H
#define GV_GENERATION_WORD_OPTIONS_H

#include "generation/draft.h"

/* More rivals seldom win, and each costs a sum of 50 vectors in every dependency. */
enum { GV_MOST_OPTIONS = 4 };

typedef struct {
    const char *lemma;
    const gv_space_word *entry; /* NULL if the space lacks it */
    double weight, score;
} gv_word_option;

typedef struct {
    gv_word_option items[GV_MOST_OPTIONS]; /* best first */
    size_t count;
    const char *origin;
} gv_word_options;

/* Also sets the node's source entry, and may change its part of speech. */
void gv_list_word_options(gv_draft *draft, gv_node *node, gv_word_options *options);

/* The weight of the heaviest translation, or 0. */
double gv_dictionary_weight(gv_draft *draft, const char *lemma, gv_pos part);

/* Whether some translation of a noun is spelled nearly as `word` is. */
bool gv_translates_as(gv_draft *draft, const char *lemma, const char *word);

/* Gives the node its lemma, and a verb also its clitic, further words and preposition. */
void gv_take_lemma(gv_draft *draft, gv_node *node, const char *lemma);

/* The logarithm of how well `verb`, which has taken a lemma, suits the clause of `node`; at most 0.
 */
double gv_valency_fit(gv_draft *draft, const gv_node *node, const gv_node *verb);

/* The grammar's translations of a content word where it stands, separated by bars, or "". */
const char *gv_given_lemma(gv_draft *draft, gv_node *node, const char *pos);

/* "Is used to walking", unlike "is used to walk". */
bool gv_is_accustomed(gv_draft *draft, const gv_node *verb);

/* The active verb that the grammar has for this passive (was born: nacer), or "". */
const char *gv_active_verb(gv_draft *draft, const gv_node *verb);

/* The share of a target verb's uses that have an object or are passive. */
double gv_transitivity(gv_draft *draft, const char *verb);

/* The longest common subsequence of bytes, as a share of the longer word; 0 if it is below half. */
double gv_likeness(const char *a, const char *b);

/* names.c. Whether a word tagged as a name is the European of "the European Bank". */
bool gv_is_adjective_in_name(gv_draft *draft, const gv_node *node, const gv_space_word *adjective);

/* Keeps a name as it is, or leaves it the options that it may be translated by. */
void gv_sift_name(gv_draft *draft, gv_node *name, gv_word_options *options);

#endif
