/* The three passives of Gamallo and Labaka, each named by the relation of its patient. */
#ifndef GV_SYNTAX_VOICE_H
#define GV_SYNTAX_VOICE_H

#include "base/str.h"

typedef enum {
    GV_ACTIVE,
    GV_PERIPHRASTIC, /* la casa fue vendida */
    GV_REFLEXIVE,    /* se vendió la casa */
    GV_IMPERSONAL,   /* se despidió a los trabajadores */
} gv_voice;

/* From GV_PERIPHRASTIC on, written as an option's choices. */
#define GV_PASSIVE_NAMES "nsubj_PP|nsubj_RP|obj_IP"

/* `obj` in the active voice. */
gv_str gv_patient_relation(gv_voice voice);

/* GV_ACTIVE for any relation that is no passive's. */
gv_voice gv_voice_of(gv_str relation);

static inline bool gv_is_patient(gv_str relation) {
    return gv_voice_of(relation) != GV_ACTIVE;
}

#endif
