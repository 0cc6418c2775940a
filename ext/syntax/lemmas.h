/* A word's lemma without the clitics that lemmatisers leave in it, and its roles in the grammar. */
#ifndef GV_SYNTAX_LEMMAS_H
#define GV_SYNTAX_LEMMAS_H

#include "syntax/tree.h"

/* The row of the grammar's pronominal endings that a verb's lemma has (venderse), or NULL. */
const gv_value *gv_pronominal_ending(const gv_grammar *grammar, gv_str lemma);

/*
 * Cuts `vender él` to `vender`, and sets `enclitic_se` and `roles`. A verb whose lemma is just its
 * form gets one from the grammar's endings where they lead to a verb with a class, as its *se*
 * cannot be judged without: *convirtió* gives *convertir*.
 */
void gv_finish_word(const gv_grammar *grammar, gv_word *word);

#endif
