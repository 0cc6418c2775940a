/*
 * Builds a context map by a scheme of Gonen, Kementchedjhieva and Goldberg (2019), or neutral.h's.
 *
 * A word's candidates are its fixes if it has any, and otherwise the lexicon's: its lemmas, or the
 * forms of the wanted gender in its slots. `choose` then narrows them. Towards the masculine,
 * *quella* (60 tokens) has *quel* (55) and *quello* (90), and by frequency takes *quel*, whose
 * count is closer. A word among its own candidates stays, and one with none is dropped.
 */
#ifndef GV_MORPHOLOGY_SCHEMES_H
#define GV_MORPHOLOGY_SCHEMES_H

#include "morphology/fixes.h"
#include "morphology/neutral.h"

#define GV_SCHEME_NAMES "lemma|feminine|masculine|neuter|hybrid|neutral"
typedef enum {
    GV_SCHEME_LEMMA,
    GV_SCHEME_FEMININE,
    GV_SCHEME_MASCULINE,
    GV_SCHEME_NEUTER,
    GV_SCHEME_HYBRID,
    GV_SCHEME_NEUTRAL,
} gv_scheme;

#define GV_CHOOSE_NAMES "frequency|random|first|sample"
typedef enum {
    GV_CHOOSE_DEFAULT = -1, /* sample among lemmas, and otherwise go by frequency */
    GV_CHOOSE_FREQUENCY,
    GV_CHOOSE_RANDOM,
    GV_CHOOSE_FIRST,
    GV_CHOOSE_SAMPLE,
} gv_choose;

typedef struct {
    gv_scheme scheme;
    gv_choose choose;
    uint64_t seed;
    const gv_readings *readings;
    const gv_fixes *fixes;
    const gv_neutral_word *neutral; /* by word, for that scheme alone */
    bool lacks_language;            /* and so has no fixes, though the user did not choose that */
} gv_scheme_input;

/* The genders whose counterparts the readings must hold for the scheme. */
gv_value_set gv_scheme_genders(gv_scheme scheme);

/* Rows: form, context, weight, reason; the commonest form first. */
gv_rows *gv_scheme_rows(const gv_scheme_input *input, const gv_cancel *cancel, gv_error *error);

#endif
