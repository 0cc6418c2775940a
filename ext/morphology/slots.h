/*
 * What a lexicon's row says: its values of the agreement feature, and the slots that it fills. A
 * slot is named by a lemma, a part of speech, a number and the other features, joined by tabs. The
 * agreement feature is left out, with those that are bound up with it
 * (sql/languages/und/slot_features.tsv). For Gender,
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
#include "morphology/agreement.h"
#include "text/fold.h"

enum { GV_ANIMATE = 1 << 0, GV_INANIMATE = 1 << 1 };

/* Set the first two and zero the rest, for gv_slot_namer_init. */
typedef struct {
    gv_folding folding;
    gv_agreement_feature *feature;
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

/*
 * Whether two categories, which are slots' names without the lemma, have one part of speech and
 * differ only in that one of them leaves features unmarked.
 */
bool gv_categories_fit(gv_str a, gv_str b);

/* The row's values of a feature: from its column, if it has one, or else from `feats`. */
bool gv_row_values(const gv_value *row, gv_agreement_feature *feature, gv_value_set *values,
                   gv_error *error);

/* GV_ANIMATE, GV_INANIMATE or 0, by sql/languages/und/noun_features.tsv. */
unsigned gv_row_animacy(const gv_value *row);

/* Whether a noun has one value of the feature for good, as it has a gender but not a case. */
bool gv_is_inherent(const gv_agreement_feature *feature);

/* Whether other words choose a noun's value without agreeing in it, as a verb chooses its case. */
bool gv_is_governed(const gv_agreement_feature *feature);

#endif
