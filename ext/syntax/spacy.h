/*
 * Turns the trees of spaCy's English models, which follow ClearNLP, into UD's. There a preposition
 * heads its object, *be* heads its predicate, and conjuncts form a chain.
 *
 *     The ship is in the harbour     is -nsubj-> ship, is -prep-> in -pobj-> harbour
 *
 * 1. Listed prepositions of two words (because of, such as) are joined with `fixed`.
 * 2. Conjuncts are hung from the first of them, and a conjunction from the conjunct after it.
 * 3. Each preposition and copula picks its complement: *is* picks *in*, and *in* picks *harbour*.
 * 4. The last word of each such chain takes the place of the first. The others hang from it as
 * `cop`, `case` or `mark`, and so do their dependents.
 *
 *     harbour -nsubj-> ship, harbour -cop-> is, harbour -case-> in
 *
 * Each step is one pass over the words.
 */
#ifndef GV_SYNTAX_SPACY_H
#define GV_SYNTAX_SPACY_H

#include "syntax/tree.h"

/* Rewrites the heads and relations of a tree that has spaCy's labels. Any other is left alone. */
void gv_spacy_to_ud(gv_tree *tree);

#endif
