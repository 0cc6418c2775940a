/*
 * What a lexicon can tell is wrong with a context map. Words with the same contexts form a group,
 * whose head is the context itself if it is among them, else their commonest known word.
 *
 *     épaisse → passé     merged across lemmas    it has no lemma in common with the head
 *     zapytał → stał      merged across stems     one is unknown, and they look unalike
 *     zielona → zielona   paradigm left apart     its group has none of its counterparts
 *     au → (nothing)      dropped
 *
 * Function words of one category, such as il and elle, may share a context whatever their lemmas.
 * A form with several alternatives is judged by the likeliest.
 */
#ifndef GV_MORPHOLOGY_MAP_AUDIT_H
#define GV_MORPHOLOGY_MAP_AUDIT_H

#include "morphology/context_map.h"
#include "morphology/readings.h"

/* Rows: form, context, problem, count, the other form. Commonest first. */
gv_rows *gv_map_audit_rows(const gv_readings *readings, const gv_context_map *map, gv_error *error);

#endif
