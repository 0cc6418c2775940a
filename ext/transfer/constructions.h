/* Which passive constructions a clause may take, by section 2 of Gamallo and Labaka. */
#ifndef GV_TRANSFER_CONSTRUCTIONS_H
#define GV_TRANSFER_CONSTRUCTIONS_H

#include "transfer/space_format.h"

/* The relation of the patient in the active voice, and in each passive. */
#define GV_ACTIVE_PATIENT "obj"
#define GV_PERIPHRASTIC_PATIENT "nsubj_PP"
#define GV_REFLEXIVE_PATIENT "nsubj_RP"
#define GV_IMPERSONAL_PATIENT "obj_IP"

static inline bool gv_is_patient(gv_str relation) {
    return gv_str_is(relation, GV_PERIPHRASTIC_PATIENT) ||
           gv_str_is(relation, GV_REFLEXIVE_PATIENT) || gv_str_is(relation, GV_IMPERSONAL_PATIENT);
}

/*
 * The middle voice has no room for an agent. A human subject of a reflexive passive reads as acting
 * on itself, and the impersonal passive's `a` needs a patient that is known to be animate.
 */
static inline bool gv_construction_allowed(gv_str relation, bool has_agent,
                                           gv_space_animacy patient) {
    if (gv_str_is(relation, GV_REFLEXIVE_PATIENT))
        return !has_agent && patient != GV_ANIMACY_HUMAN;
    if (gv_str_is(relation, GV_IMPERSONAL_PATIENT))
        return !has_agent && gv_is_animate(patient);
    return true;
}

#endif
