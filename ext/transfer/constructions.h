/* Which passive constructions a clause may take: sql/languages/und/constructions.tsv. */
#ifndef GV_TRANSFER_CONSTRUCTIONS_H
#define GV_TRANSFER_CONSTRUCTIONS_H

#include "transfer/space_entry.h"

/* Sets `forbids_agent` and `forbids_patient` in those of the relations that the table lists. */
bool gv_constructions_restrict(gv_space_relation *relations, size_t count, gv_error *error);

static inline bool gv_construction_allowed(const gv_space_relation *relation, bool has_agent,
                                           gv_space_animacy patient) {
    return !(has_agent && relation->forbids_agent) && !relation->forbids_patient[patient];
}

/* Why it is not allowed, in words, or NULL. */
const char *gv_construction_objection(const gv_space_relation *relation, bool has_agent,
                                      gv_space_animacy patient);

#endif
