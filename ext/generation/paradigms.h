/*
 * A grammar's rows about single words: their forms, lemmas and genders, and the endings by which an
 * unseen form is made. A form's context is its slot: "VERB Ind Past 3 Sing", "VERB Inf", "VERB Part
 * Fem Plur", "ADJ Fem Plur", or "ADJ Plur" where gender makes no difference.
 *
 * From the lemma *carry* and its past *carried* come the endings -y → -ied, -ry → -ried and -rry →
 * -rried, each counted once for that slot.
 */
#ifndef GV_GENERATION_PARADIGMS_H
#define GV_GENERATION_PARADIGMS_H

#include "generation/tally.h"

enum { GV_SLOT_SIZE = 64, GV_LONGEST_ENDING = 3 /* in characters */ };

/* One reading of a folded form. */
typedef struct {
    gv_str form, lemma, pos, gender, number, feats;
} gv_form_reading;

/* A treebank's reading counts one token. */
void gv_tally_reading(gv_tally *tally, const gv_form_reading *reading, gv_rule_origin origin);

/* Adds to a tally a row of form, lemma, pos, gender, number and feats. */
bool gv_tally_lexicon_row(void *tally, const gv_value *row, gv_error *error);

/* Sets `plain` to the word without accents or doubled letters, by which cognates are found. */
bool gv_plain_spelling(gv_str word, gv_buffer *plain, gv_error *error);

bool gv_has_capital(gv_str text);

/* Sets `capitalized`, which must not hold `text`. */
bool gv_capitalize(gv_str text, gv_buffer *capitalized, gv_error *error);

/* Adds the endings of all the forms so far. */
bool gv_tally_endings(gv_tally *tally, const gv_cancel *cancel);

/* Where the last `characters` of `word` start. */
size_t gv_ending_start(gv_str word, size_t characters);

#endif
