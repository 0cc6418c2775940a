/* Says a passive triple as a Spanish clause. */
#ifndef GV_GENERATION_REALIZE_H
#define GV_GENERATION_REALIZE_H

#include "generation/noun_phrase.h"

typedef enum { GV_CLAUSE_PERIPHRASTIC, GV_CLAUSE_REFLEXIVE, GV_CLAUSE_IMPERSONAL } gv_construction;
#define GV_CONSTRUCTION_NAMES "nsubj_PP|nsubj_RP|obj_IP"

/* A periphrastic passive usually starts with its patient, and the others with their verb. */
typedef enum { GV_ORDER_USUAL = -1, GV_ORDER_PATIENT_FIRST, GV_ORDER_VERB_FIRST } gv_word_order;
#define GV_WORD_ORDER_NAMES "patient_first|verb_first"

typedef struct {
    int tense;         /* a gv_tense */
    int number;        /* a gv_grammatical_number */
    int order;         /* a gv_word_order */
    const char *agent; /* Spanish text, or NULL */
} gv_realize_settings;

/*
 * Sets `clause`. It is empty where Spanish has none: the verb is no verb, a periphrastic passive
 * would strand a preposition, or a reflexive one would have a subject that is not third person.
 */
bool gv_realize(const gv_inflector *inflector, gv_construction construction, gv_str verb,
                gv_str patient, const gv_realize_settings *settings, gv_buffer *clause,
                gv_error *error);

#endif
