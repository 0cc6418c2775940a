/*
 * Tells the reflexive and impersonal passives from the other uses of *se*, by labels or by rules.
 * The rules go by the verb's class and its arguments' animacy (classes.h), and the first that fits
 * decides:
 *
 *     se comió la manzana              a class that is never passive          active
 *     se despidió a los trabajadores   singular, only a person marked by a    impersonal
 *     se le detuvo                     the same, with a clitic for the person impersonal
 *     se vendió la casa                a se_passive verb, and no one to act   reflexive
 *     se pintó la pared                any other verb, an inanimate patient   reflexive
 *     Ana se pintó                     a subject that could act on itself     active
 */
#ifndef GV_SYNTAX_MIDDLE_VOICE_H
#define GV_SYNTAX_MIDDLE_VOICE_H

#include "syntax/passives.h"

static inline bool gv_is_labelled_middle(const gv_word *se) {
    return se->dep == GV_DEP_EXPL &&
           (se->subtype == GV_SUBTYPE_PASS || se->subtype == GV_SUBTYPE_IMPERS);
}

/* Trusts expl:pass and expl:impers. */
gv_passive gv_middle_by_labels(const gv_tree *tree, const gv_word *verb);

/* Goes by the verb's class and its arguments' animacy, and never by the relation of *se*. */
gv_passive gv_middle_by_rules(const gv_tree *tree, const gv_word *verb);

/*
 * The voice of a verb with *se* that is known to translate a passive, and so needs less proof.
 * `*pronominal` tells that the verb's class speaks against that voice.
 */
gv_voice gv_middle_for_passive(const gv_tree *tree, const gv_word *verb, bool *pronominal);

#endif
