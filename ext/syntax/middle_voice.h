/* Tells the reflexive and impersonal passives from the other uses of *se*. */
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

#endif
