/*
 * What a verb's auxiliaries and particles say of its clause. "The house could not have been sold"
 * has the negation *not*, the modal *could* and the perfect aspect.
 *
 * `clause` is the verb that holds the auxiliaries: the verb itself, or *built* for the *sold* of
 * "was not built or sold".
 */
#ifndef GV_SYNTAX_CLAUSE_H
#define GV_SYNTAX_CLAUSE_H

#include "syntax/tree.h"

enum { GV_ASPECT_PERFECT = 1 << 0, GV_ASPECT_PROGRESSIVE = 1 << 1 };

/* The word that negates the verb, or NULL: not, never, the *no* of "no house was sold". */
const gv_word *gv_clause_negation(const gv_tree *tree, const gv_word *verb, const gv_word *clause);

/* A modal auxiliary, or the modal verb that governs the clause (has to be sold), or NULL. */
const gv_word *gv_clause_modal(const gv_word *clause);

/* Selling, vendiendo. */
bool gv_is_gerund(const gv_tree *tree, const gv_word *word);

/* GV_ASPECT_... */
unsigned gv_clause_aspect(const gv_tree *tree, const gv_word *clause);

/* 1, 2 or 3, for a noun or pronoun. */
int gv_word_person(const gv_word *word);

/* Whether the word heads "A and B", and not "A or B". */
bool gv_is_coordinated(const gv_word *word);

#endif
