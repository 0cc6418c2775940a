/* The candidate translations of a dependency, ST(rel) × LT(head) × LT(dep): Equation 2. */
#ifndef GV_TRANSFER_CANDIDATES_H
#define GV_TRANSFER_CANDIDATES_H

#include "transfer/space.h"

typedef struct {
    size_t count;
    gv_term *items;
    const gv_space_word *source; /* whose translations they are, or NULL */
    double heaviest;             /* of their weights */
} gv_term_list;

/* Candidates are numbered by relation, then head, then dependent. */
typedef struct {
    gv_dependency source;
    gv_term_list options[GV_ROLES]; /* a NULL lemma stands for a word that has no translation */
} gv_candidates;

typedef struct {
    const gv_space_relation *relation;
    size_t options[GV_ROLES]; /* positions in the lists */
} gv_candidate;

/*
 * Lists `fixed` if it is not NULL, and otherwise the translations of `word`, which may be NULL.
 * `pos` goes with each. Free `list->items`, whether or not this succeeds.
 */
bool gv_list_options(const gv_space *space, const gv_space_word *word, gv_str fixed, int pos,
                     gv_term_list *list, gv_error *error);

/* An option's weight in the dictionary, as a share of the heaviest's. */
double gv_option_share(const gv_term_list *list, size_t position);

static inline size_t gv_candidate_relations(const gv_candidates *set) {
    return set->source.relation ? set->source.relation->equivalents.count : 0;
}

static inline size_t gv_candidate_pairs(const gv_candidates *set) {
    return set->options[GV_ROLE_HEAD].count * set->options[GV_ROLE_DEP].count;
}

static inline size_t gv_candidate_count(const gv_candidates *set) {
    return gv_candidate_relations(set) * gv_candidate_pairs(set);
}

const gv_space_relation *gv_candidate_relation(const gv_space *space, const gv_candidates *set,
                                               size_t position);

gv_candidate gv_candidate_at(const gv_space *space, const gv_candidates *set, size_t number);

#endif
