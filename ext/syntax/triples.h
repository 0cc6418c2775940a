/*
 * The dependencies between a sentence's content words. A preposition goes into the relation, a
 * relative pronoun stands for its antecedent, and a passive's patient takes that passive's
 * relation. "The house that was sold in May" gives acl(house, sell), nsubj_PP(sell, house) and
 * obl:in(sell, may). A recipient is no patient: "Ann was given a book" gives iobj(give, ann) and
 * nsubj_PP(give, book).
 */
#ifndef GV_SYNTAX_TRIPLES_H
#define GV_SYNTAX_TRIPLES_H

#include "syntax/analysis.h"

enum {
    GV_TRIPLE_SENTENCE,
    GV_TRIPLE_REL,
    GV_TRIPLE_HEAD,
    GV_TRIPLE_HEAD_POS,
    GV_TRIPLE_DEP,
    GV_TRIPLE_DEP_POS,
    GV_TRIPLE_HEAD_ID,
    GV_TRIPLE_DEP_ID,
    GV_TRIPLE_HAS_AGENT,
    GV_TRIPLE_SENT_ID,
    GV_TRIPLE_WIDTH,
};

extern const gv_extractor gv_triple_extractor;

#endif
