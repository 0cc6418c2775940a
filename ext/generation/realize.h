/*
 * Says a passive triple as a clause, with the words of sql/languages/<language>/clause_words.tsv.
 *
 *     obj_IP(despedir, trabajador), past, plural
 *
 * 1. The verb is split into an infinitive, any further words and a final preposition.
 * 2. The patient becomes a noun phrase: los trabajadores. An impersonal passive marks it with `a`.
 * 3. The verb agrees with a patient that has no preposition, and is otherwise singular: despidió.
 * 4. The parts are put in order, and contracted: Se despidió a los trabajadores.
 */
#ifndef GV_GENERATION_REALIZE_H
#define GV_GENERATION_REALIZE_H

#include "generation/noun_phrase.h"
#include "syntax/voice.h"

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
 * Sets `clause`. It is empty where the language has none: the verb is no verb, a periphrastic
 * passive would strand a preposition, or a reflexive one would have a subject that is not third
 * person.
 */
bool gv_realize(const gv_inflector *inflector, gv_voice construction, gv_str verb, gv_str patient,
                const gv_realize_settings *settings, gv_buffer *clause, gv_error *error);

#endif
