/*
 * A clause's patient: a pronoun if pronouns.tsv lists it; a name, with no article, if the lexicon
 * knows it only as one, or it has a capital and is no known noun; and otherwise a noun.
 *
 * For "estación de tren" in the plural, the whole is not in the lexicon, so its first word is the
 * noun. That is feminine, and takes the plural, as do the words after it up to a preposition: las
 * estaciones de tren.
 */
#ifndef GV_GENERATION_NOUN_PHRASE_H
#define GV_GENERATION_NOUN_PHRASE_H

#include "generation/inflection.h"

typedef enum { GV_NUMBER_OWN = -1, GV_NUMBER_SING, GV_NUMBER_PLUR } gv_grammatical_number;
#define GV_NUMBER_NAMES "Sing|Plur"

typedef struct {
    gv_str article; /* NULL for a name or a pronoun */
    gv_buffer words;
    gv_agreement agreement;
    const gv_value *pronoun; /* its row of pronouns.tsv, or NULL */
} gv_noun_phrase;

/* Fills a zeroed phrase, whose `words` need freeing even after a failure. */
bool gv_build_noun_phrase(const gv_inflector *inflector, gv_str text, gv_grammatical_number number,
                          gv_noun_phrase *phrase, gv_error *error);

bool gv_is_preposition(const gv_clause_tables *tables, gv_str word);

/* Appends a space, unless `text` is empty, and `word`. An empty word adds nothing. */
bool gv_append_word(gv_buffer *text, gv_str word, gv_error *error);

/* Sets `capitalized`, which must not hold `text`. */
bool gv_capitalize(gv_str text, gv_buffer *capitalized, gv_error *error);

#endif
