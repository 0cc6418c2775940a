/*
 * Says a passive triple as a clause. It makes the draft that translating a sentence would have
 * made, and then takes the same last passes (passes.h).
 *
 *     obj_IP(despedir, trabajador), past, plural
 *
 * 1. The verb is split into an infinitive, any further words and a final preposition.
 * 2. The patient is a pronoun if pronouns.tsv lists it; a name if the lexicon knows it only as one,
 * or it has a capital and is no known noun; and otherwise a noun, with its article: los
 * trabajadores.
 * 3. An impersonal passive marks it with `a`. The verb agrees with a patient that has no mark.
 * 4. The passes give "Se despidió a los trabajadores".
 */
#ifndef GV_GENERATION_REALIZE_H
#define GV_GENERATION_REALIZE_H

#include "generation/draft.h"

typedef enum { GV_TENSE_PAST, GV_TENSE_PRES, GV_TENSE_IMP, GV_TENSE_FUT } gv_tense;
#define GV_TENSE_NAMES "Past|Pres|Imp|Fut"

typedef enum { GV_NUMBER_OWN = -1, GV_NUMBER_SING, GV_NUMBER_PLUR } gv_grammatical_number;
#define GV_NUMBER_NAMES "Sing|Plur"

/* A periphrastic passive usually starts with its patient, and the others with their verb. */
typedef enum { GV_ORDER_USUAL = -1, GV_ORDER_PATIENT_FIRST, GV_ORDER_VERB_FIRST } gv_word_order;
#define GV_WORD_ORDER_NAMES "patient_first|verb_first"

typedef struct {
    int tense;         /* a gv_tense */
    int number;        /* a gv_grammatical_number */
    int order;         /* a gv_word_order */
    const char *agent; /* text in the clause's language, or NULL */
} gv_realize_settings;

/*
 * `draft` needs its book, tables and error. The clause is empty on failure, and where the language
 * has none: the verb is no verb, a periphrastic passive would strand a preposition, or a reflexive
 * one would have a subject that is not third person.
 */
const char *gv_realize(gv_draft *draft, gv_construction construction, gv_str verb, gv_str patient,
                       const gv_realize_settings *settings);

#endif
