/*
 * Verb and noun forms. The ending rules of sql/languages/<language>/ propose a form, and the
 * lexicon overrules it if it has any with the wanted features. A form that is built on another is
 * built on the lexicon's, so one row corrects them all.
 *
 * With the row "impreso, imprimir, VerbForm=Part" alone, the feminine plural participle of imprimir
 * goes from the rules' form to the lexicon's impreso, then by the ending -as to impresas. The
 * lexicon has no feminine plural, so that stands.
 */
#ifndef GV_GENERATION_INFLECTION_H
#define GV_GENERATION_INFLECTION_H

#include "morphology/ending_rules.h"

typedef enum { GV_TENSE_PAST, GV_TENSE_PRES, GV_TENSE_IMP, GV_TENSE_FUT } gv_tense;
#define GV_TENSE_NAMES "Past|Pres|Imp|Fut"

typedef struct {
    bool feminine, plural;
} gv_agreement;

/* Each is the table of that name. */
typedef struct {
    gv_ending_rules verbs, nouns, pronouns, clause_words, contractions;
} gv_clause_tables;

/* The columns of those tables, after the key. */
enum { GV_VERB_WIDTH = 8 };
enum { GV_NOUN_GENDER = 1, GV_NOUN_PLURAL, GV_NOUN_ARTICLE, GV_NOUN_WIDTH };
enum {
    GV_PRONOUN_GENDER = 1,
    GV_PRONOUN_NUMBER,
    GV_PRONOUN_PERSON,
    GV_PRONOUN_PLURAL,
    GV_PRONOUN_OBLIQUE,
    GV_PRONOUN_CLITIC,
    GV_PRONOUN_NEGATION,
    GV_PRONOUN_WIDTH,
};

gv_clause_tables *gv_clause_tables_new(const char *language, gv_error *error);

/* Takes NULL. */
void gv_clause_tables_free(gv_clause_tables *tables);

/* The word or ending that clause_words.tsv gives for `key`, or NULL. */
gv_str gv_clause_word(const gv_clause_tables *tables, const char *key);

/* The same, for a key such as article.Fem.Plur. */
gv_str gv_agreeing_word(const gv_clause_tables *tables, const char *kind, gv_agreement agreement);

typedef bool gv_row_visitor(void *state, const gv_value *row, gv_error *error);

/*
 * Visits the rows, which have the columns of formats/lexicon/row.h up to the features, whose
 * `column` is `key`. The column is GV_LEXICON_FORM or GV_LEXICON_LEMMA.
 */
typedef struct {
    bool (*find)(void *lexicon, int column, gv_str key, gv_row_visitor *visit, void *state,
                 gv_error *error);
    void *lexicon;
    const gv_clause_tables *tables;
} gv_inflector;

/* Each sets `form`, which stays empty if `verb`, a folded word, is no infinitive. */
bool gv_inflect_finite(const gv_inflector *inflector, gv_str verb, gv_tense tense, bool plural,
                       gv_buffer *form, gv_error *error);
bool gv_inflect_participle(const gv_inflector *inflector, gv_str verb, gv_agreement agreement,
                           gv_buffer *form, gv_error *error);

/* What the lexicon says of a word as it is written. */
typedef struct {
    bool known;
    bool is_name; /* it is only ever a PROPN */
    gv_agreement agreement;
} gv_noun;

/* The gender is guessed where the lexicon does not settle it. `lemma` is set for a known noun. */
bool gv_describe_noun(const gv_inflector *inflector, gv_str word, gv_noun *noun, gv_buffer *lemma,
                      gv_error *error);

/* Sets `form` to the noun's, in the other number than `word` has. */
bool gv_inflect_noun(const gv_inflector *inflector, gv_str word, gv_str lemma, gv_agreement wanted,
                     gv_buffer *form, gv_error *error);

#endif
