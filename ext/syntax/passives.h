/* The three passives of Gamallo and Labaka, found in a tree. */
#ifndef GV_SYNTAX_PASSIVES_H
#define GV_SYNTAX_PASSIVES_H

#include "base/buffer.h"
#include "syntax/tree.h"

typedef enum {
    GV_ACTIVE,
    GV_PERIPHRASTIC, /* la casa fue vendida */
    GV_REFLEXIVE,    /* se vendió la casa */
    GV_IMPERSONAL,   /* se despidió a los trabajadores */
} gv_voice;

/* nsubj_PP, nsubj_RP and obj_IP, by voice; NULL for the active. */
extern const char *const gv_passive_relations[];

typedef struct {
    gv_voice voice;
    const gv_word *patient, *agent; /* as they stand, relative pronouns too; either may be NULL */
    const gv_word *finite;          /* has the clause's tense */
} gv_passive;

/* `first_conjunct` is the finding for the verb that this one is conjoined to, or NULL. */
gv_passive gv_find_periphrastic(const gv_tree *tree, const gv_word *verb,
                                const gv_passive *first_conjunct);

/* Past, Pres, Imp, Fut or NULL. A present perfect is Past. */
gv_str gv_passive_tense(const gv_passive *passive);

/* The patient's number, else the verb's, else NULL. */
gv_str gv_passive_number(const gv_passive *passive, const gv_word *verb);

/* Appends the verb of a participle that was lemmatised as an adjective, else the word's lemma. */
bool gv_append_infinitive(const gv_tree *tree, const gv_word *participle, gv_buffer *text,
                          gv_error *error);

#endif
