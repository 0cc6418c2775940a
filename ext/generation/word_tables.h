/* A language's built-in tables of words and endings, for what a lexicon lacks. Any may be empty. */
#ifndef GV_GENERATION_WORD_TABLES_H
#define GV_GENERATION_WORD_TABLES_H

#include "morphology/ending_rules.h"

/* Each is the file of that name in sql/languages/<language>/. */
typedef struct {
    gv_ending_rules verbs, nouns, pronouns;
} gv_word_tables;

/* Their columns, after the key. Those of the verbs are named in forms.c. */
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

gv_word_tables *gv_word_tables_new(const char *language, gv_error *error);

/* Takes NULL. */
void gv_word_tables_free(gv_word_tables *tables);

#endif
