/*
 * Finds periphrastic passives, and what any passive has: a patient, an agent, a tense and a number.
 *
 * A verb is passive if a label says so, if it is a past participle with a passive auxiliary, or if
 * it is a bare participle conjoined to a passive. In "the play was written and directed by Ann",
 * *written* has the auxiliary. *Directed* shares that and the subject, and *written* shares its
 * agent.
 */
#ifndef GV_SYNTAX_PASSIVES_H
#define GV_SYNTAX_PASSIVES_H

#include "base/buffer.h"
#include "syntax/tree.h"
#include "syntax/voice.h"

typedef struct {
    gv_voice voice;
    const gv_word *patient, *agent; /* as they stand, relative pronouns too; either may be NULL */
    const gv_word *finite;          /* has the clause's tense */
    const gv_word *clause;          /* has its auxiliaries (clause.h) */
    const gv_word *object; /* the true patient where `patient` is a recipient: was given a book */
} gv_passive;

bool gv_is_past_participle(const gv_tree *tree, const gv_word *word);

/* `first_conjunct` is the finding for the verb that this one is conjoined to, or NULL. */
gv_passive gv_find_periphrastic(const gv_tree *tree, const gv_word *verb,
                                const gv_passive *first_conjunct);

/* Past, Pres, Imp, Fut or NULL. A present perfect is Past. */
gv_str gv_passive_tense(const gv_passive *passive);

/* The patient's number, which is Plur for "A and B", else the verb's, else NULL. */
gv_str gv_passive_number(const gv_passive *passive, const gv_word *verb);

/* Appends the verb of a participle that was lemmatised as an adjective, else the word's lemma. */
bool gv_append_infinitive(const gv_tree *tree, const gv_word *participle, gv_buffer *text,
                          gv_error *error);

#endif
