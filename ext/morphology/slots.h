/*
 * The slots that a lexicon's row fills. A slot is named by a lemma, a part of speech, a number and
 * the features that are not gender's (sql/languages/und/slot_features.tsv), joined by tabs:
 *
 *     zielony  zielony  ADJ  Animacy=Inan|Degree=Pos|Gender=Masc|Number=Sing
 *     zielona  zielony  ADJ  Degree=Pos|Gender=Fem|Number=Sing
 *
 * both fill "zielony, ADJ, Sing, Degree=Pos". A row with Number=Plur,Sing fills two slots.
 */
#ifndef GV_MORPHOLOGY_SLOTS_H
#define GV_MORPHOLOGY_SLOTS_H

#include "base/buffer.h"
#include "base/rows.h"
#include "morphology/gender_set.h"
#include "text/fold.h"

/* Zeroed, it is ready for gv_slot_namer_init. */
typedef struct {
    gv_folding folding;
    gv_buffer left_out; /* the features' keys, separated by spaces */
    gv_buffer lemma;    /* folded */
    gv_buffer name;     /* starts with the lemma */
    gv_str numbers;     /* those of the row that are still to name */
} gv_slot_namer;

bool gv_slot_namer_init(gv_slot_namer *namer, gv_error *error);

/* Sets `lemma`. A form with none, or with a placeholder such as `<unknown>`, is its own. */
bool gv_slot_namer_start(gv_slot_namer *namer, const gv_value *row, gv_error *error);

/* Sets `name` to the row's next slot. False after the last, and on failure. */
bool gv_slot_namer_next(gv_slot_namer *namer, const gv_value *row, gv_error *error);

void gv_slot_namer_free(gv_slot_namer *namer);

/* The row's `gender` or, where that is NULL because it has several, those of its features. */
bool gv_row_genders(const gv_value *row, gv_gender_set *genders, gv_error *error);

#endif
