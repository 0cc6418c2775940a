/* What the target corpus alone says of a candidate. */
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
 * Grows slowly from 1 with the counts of the two words, apart and together, in the rivals'
 * relations and in `active`, which may be NULL.
 */
double gv_commonness(const gv_rival *rivals, size_t count, const gv_space_relation *active);

#endif
