/*
 * A clause's verbs form a chain, in which the first has the clause's tense and person,
 * and each fixes the form of the next:
 *
 *     could not have been sold      no  podría (modal)  haber (perfect)  sido (passive)  vendida
 *
 * The negation and the clitics stand before the chain, unless a clitic leans on its first verb.
 */
#ifndef GV_GENERATION_VERB_CHAIN_H
#define GV_GENERATION_VERB_CHAIN_H

#include "generation/passes.h"

enum { GV_LONGEST_CHAIN = 5 }; /* modal, perfect, progressive, passive and the verb itself */

typedef struct {
    gv_draft *draft;
    gv_node *predicate;
    double place;
    gv_node *links[GV_LONGEST_CHAIN];
    size_t count, host; /* the link that the clitics go with */
    const char *slot;   /* of the next link; NULL for the first */
    gv_agreement agreement;
    int person;
} gv_verb_chain;

/* clitics.c. `shares_se` is for a passive that leans on the verb that it is conjoined to. */
void gv_place_clitics(const gv_verb_chain *self, bool shares_se);

#endif
