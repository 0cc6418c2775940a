/* The words that are only ever common nouns with one value of the agreement feature. */
#ifndef GV_MORPHOLOGY_NOUNS_H
#define GV_MORPHOLOGY_NOUNS_H

#include "morphology/readings.h"

/* That value, else the empty set. The word must be singular, unless the feature is Number. */
gv_value_set gv_noun_value(const gv_readings *readings, uint32_t word);

/* Rows: word, gender, count, lemma, animacy, value. As the vocabulary spells them, commonest first.
 */
gv_rows *gv_noun_rows(const gv_readings *readings, gv_error *error);

#endif
