/* The rows that a text's links give: one for each linked word, or one for each passive. */
#ifndef GV_TRANSFER_LINKS_LINK_ROWS_H
#define GV_TRANSFER_LINKS_LINK_ROWS_H

#include "transfer/links/word_links.h"

typedef struct {
    const gv_parallel_text *text;
    const gv_link_list *lists; /* by segment */
    double min_probability;
    const gv_listed_pairs *se_passives; /* verbs, and pronominal verbs that are their passives */
} gv_linked_text;

/* Those of gv_word_links. */
gv_rows *gv_word_link_rows(const gv_linked_text *linked, gv_error *error);

/*
 * Those of gv_passive_links. A link to an auxiliary counts for its verb. So does one to the noun
 * or infinitive of a light verb, which translates nothing else: "was released" is linked to
 * *puesto* in "fue puesto en libertad".
 */
gv_rows *gv_passive_link_rows(const gv_linked_text *linked, gv_error *error);

#endif
