#include "syntax/lemmas.h"

const gv_value *gv_pronominal_ending(const gv_grammar *grammar, gv_str lemma) {
    for (size_t i = 0; i < grammar->pronominal_endings->count; i++) {
        const gv_value *row = gv_row_list_row(grammar->pronominal_endings, i);
        if (lemma.size + row[1].bytes.size > row[0].bytes.size &&
            gv_str_ends(lemma, row[0].bytes.data))
            return row;
    }
    return NULL;
}

/* Parsers that leave `venderse` whole give it the lemma `vender él`. */
static bool split_enclitic(const gv_grammar *grammar, gv_word *verb) {
    const char *space = memchr(verb->lemma.data, ' ', verb->lemma.size);
    if (!space || gv_str_contains(verb->form, ' '))
        return false;
    gv_str rest = gv_str_from(verb->lemma, (size_t)(space + 1 - verb->lemma.data)), pronoun = {0};
    gv_str_next(&rest, ' ', &pronoun);
    if (!(gv_classes_listed(&grammar->function_words, pronoun) &
          (GV_ROLE_PERSON_PRONOUN | GV_ROLE_SE | GV_ROLE_ACCUSATIVE_CLITIC |
           GV_ROLE_DATIVE_CLITIC)))
        return false;
    verb->lemma.size = (size_t)(space - verb->lemma.data);
    return true;
}

/* Clitics go by their form alone, as treebanks give them all one lemma. An article, a preposition
 * or a conjunction may be spelt like one. */
static uint32_t roles_of(const gv_grammar *grammar, const gv_word *word) {
    const uint32_t clitics = GV_ROLE_SE | GV_ROLE_ACCUSATIVE_CLITIC | GV_ROLE_DATIVE_CLITIC;
    uint32_t roles = gv_classes_listed(&grammar->function_words, word->form);
    if (word->dep == GV_DEP_DET ||
        (word->pos != GV_POS_PRON &&
         (word->dep == GV_DEP_CASE || word->dep == GV_DEP_MARK || word->dep == GV_DEP_FIXED)))
        roles &= ~clitics;
    if (word->lemma.data != word->form.data && !(roles & clitics))
        roles |= gv_classes_listed(&grammar->function_words, word->lemma) & ~clitics;
    return roles;
}

void gv_finish_word(const gv_grammar *grammar, gv_word *word) {
    if ((word->pos == GV_POS_VERB || word->pos == GV_POS_AUX) &&
        (split_enclitic(grammar, word) || gv_str_equal(word->pronominal_lemma, word->form)))
        word->enclitic_se = grammar->se.data && gv_str_ends(word->form, grammar->se.data);
    if (word->pos != GV_POS_PUNCT &&
        (!gv_is_content(word) || word->pos == GV_POS_VERB || word->dep == GV_DEP_CASE))
        word->roles = roles_of(grammar, word);
}
