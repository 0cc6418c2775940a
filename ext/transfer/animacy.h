/* Settles the animacy of a space's nouns. */
#ifndef GV_TRANSFER_ANIMACY_H
#define GV_TRANSFER_ANIMACY_H

#include "syntax/classes.h"
#include "transfer/space_input.h"

/*
 * Classes the nouns of a closed input by `given`, the user's, and else by their side's `built_in`.
 * A table of classes does not name its language, so a lemma that both sides have (*red*, *plato*)
 * takes its class only on the side that nearly all the table's other nouns belong to, if there is
 * one. A source noun with no class takes the one that most uses of its translations have.
 *
 * A target noun with no class is later taken to be as animate as the word that it translates. So it
 * is classed here as inanimate if it also translates something that is not animate, and the counts
 * mostly have it in the reflexive passive (*componente*, for *member* and for *component*).
 *
 * A target verb is classed as human if it is of the class `person_object`, or often has animate
 * objects in the counts.
 */
bool gv_assign_animacy(gv_space_input *input, const gv_classes built_in[static GV_SIDES],
                       const gv_classes *given, gv_error *error);

#endif
