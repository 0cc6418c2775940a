/*
 * What a word is, given that it translates a passive verb. The first that fits decides:
 *
 *     la casa estaba vendida    resultative
 *     la casa fue vendida       nsubj_PP
 *     la casa vendida           participle
 *     la venta de la casa       nominal
 *     se vendió la casa         nsubj_RP, or obj_IP as in middle_voice.h
 *     se sorprendió             pronominal, whatever the label of its *se*
 *     vendieron la casa         active
 *
 * Parsers do badly on machine translation, so an auxiliary or a *se* that stands just before the
 * verb counts wherever the tree hangs it.
 */
#ifndef GV_SYNTAX_OUTCOME_H
#define GV_SYNTAX_OUTCOME_H

#include "syntax/analysis.h"

/* The three passives come first, as in gv_voice. */
typedef enum {
    GV_OUTCOME_ACTIVE,
    GV_OUTCOME_PERIPHRASTIC,
    GV_OUTCOME_REFLEXIVE,
    GV_OUTCOME_IMPERSONAL,
    GV_OUTCOME_RESULTATIVE,
    GV_OUTCOME_PARTICIPLE,
    GV_OUTCOME_NOMINAL,
    GV_OUTCOME_PRONOMINAL, /* active, but reflexive if the source shows that *se* is passive */
    GV_OUTCOME_PRONOMINAL_WITH_OBJECT, /* the same, but impersonal: se encontró a Ana */
    GV_OUTCOME_NONE,                   /* no word that could stand for a verb */
} gv_outcome;

gv_outcome gv_outcome_of(const gv_tree_analysis *analysis, const gv_word *word);

/*
 * What the auxiliary just before a word would make of it, were it a participle; else
 * GV_OUTCOME_NONE. That is for a verb that a system left untranslated: *fue scaled*.
 */
gv_outcome gv_outcome_as_participle(const gv_tree *tree, const gv_word *word);

/* NULL for GV_OUTCOME_NONE. */
gv_str gv_outcome_name(gv_outcome outcome);

#endif
