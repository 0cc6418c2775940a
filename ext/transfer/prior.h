/*
 * What the target corpus alone says of a candidate: P(relation | head, dependent, animacy). Each
 * step adds its own counts to a few observations' worth of the step before:
 *
 * 1. the relations' overall rates;
 * 2. those among dependents of this animacy;
 * 3. those of this dependent, times how much this head favours each relation;
 * 4. those of this very pair, with 0 for what the grammar forbids.
 *
 * If step 3 gives nsubj_PP 0.3, nsubj_RP 0.6 and obj_IP 0.1 for (vender, casa), and the pair was
 * seen 5 times in nsubj_RP, step 4 has 0 + 3, 5 + 6 and, as a house is not animate, 0. That is 0.21
 * and 0.79.
 */
#ifndef GV_TRANSFER_PRIOR_H
#define GV_TRANSFER_PRIOR_H

#include "transfer/space.h"

/* One of the relations that could join two target words. */
typedef struct {
    gv_dependency dependency;
    double prior;     /* 0 where the grammar forbids it */
    double head_lift; /* scratch */
} gv_rival;

/*
 * Sets each rival's prior, a smoothed P(relation | head, dependent, animacy); those that are
 * allowed add up to 1. Returns whether the head was ever seen in any of the relations.
 */
bool gv_prior_compute(gv_rival *rivals, size_t count, bool has_agent, gv_space_animacy animacy);

/*
 * The class by which a patient's construction is chosen. A group counts as people where its verb is
 * one done to people: a family is helped, but a company is founded.
 */
static inline gv_space_animacy gv_patient_class(const gv_space_word *verb, gv_space_animacy own) {
    return own == GV_ANIMACY_GROUP && verb && verb->animacy == GV_ANIMACY_HUMAN ? GV_ANIMACY_HUMAN
                                                                                : own;
}

typedef struct {
    int64_t head, dep, pair;
} gv_triple_evidence;

/* The two words' counts, apart and together, in the rivals' relations and in `active` (or NULL). */
gv_triple_evidence gv_count_pair(const gv_rival *rivals, size_t count,
                                 const gv_space_relation *active);

/* Grows slowly from 1 with the counts. */
double gv_commonness(gv_triple_evidence counts);

#endif
