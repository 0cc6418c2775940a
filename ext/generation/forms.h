/*
 * A lemma's forms and a noun's gender. Each comes from the first of these that has it: the lexicon,
 * the treebank, the language's ending rules (word_tables.h), and the endings that were counted.
 */
#ifndef GV_GENERATION_FORMS_H
#define GV_GENERATION_FORMS_H

#include "generation/draft.h"
#include "generation/paradigms.h"

/* `slot` is as in paradigms.h. The lemma stands in for a form that cannot be made. */
const char *gv_verb_form_of(gv_draft *draft, const char *lemma, const char *slot);

/* `pos` is NOUN, ADJ or "VERB Part". Of several words, those before a preposition agree. */
const char *gv_agreeing_form(gv_draft *draft, const char *lemma, const char *pos,
                             gv_agreement agreement);

/* A noun's own gender, and its number if it is given in the plural. */
gv_agreement gv_noun_features(gv_draft *draft, const char *noun);

/* `word` is the folded `name`. Its first word decides. */
bool gv_name_is_feminine(gv_draft *draft, const char *word, gv_str name);

bool gv_can_conjugate(gv_draft *draft, const char *lemma);

/* How often the treebank has the lemma in that part of speech; above 0 if the lexicon has it. */
static inline double gv_word_count(gv_draft *draft, const char *lemma, const char *pos) {
    return gv_rule_count(draft->book, "word", lemma, NULL, pos);
}

bool gv_in_lexicon(gv_draft *draft, const char *lemma, const char *pos);

static inline const char *gv_agreed_gender(gv_agreement agreement) {
    return agreement.feminine ? "Fem" : "Masc";
}

static inline const char *gv_number_name(gv_agreement agreement) {
    return agreement.plural ? "Plur" : "Sing";
}

#endif
