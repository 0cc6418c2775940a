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

/* The verb with a class that is `stem` and one of `endings`, or NULL. */
static gv_str listed_verb(const gv_classes *classes, gv_str stem, gv_str endings) {
    char text[64]; /* longer than any verb */
    for (gv_str ending; gv_str_next(&endings, ' ', &ending);) {
        if (stem.size + ending.size > sizeof text)
            continue;
        memcpy(text, stem.data, stem.size);
        memcpy(text + stem.size, ending.data, ending.size);
        uint32_t id =
            gv_string_table_find(&classes->lemmas, (gv_str){text, stem.size + ending.size});
        if (id != GV_NO_ID && (classes->bits[id] & GV_CLASS_ANY_VERB))
            return classes->lemmas.strings[id];
    }
    return (gv_str){0};
}

/* The verb with a class that the language's endings lead to, or else the form. */
static gv_str guess_infinitive(const gv_grammar *grammar, gv_str form) {
    for (size_t i = 0; i < grammar->verb_endings->count; i++) {
        const gv_value *row = gv_row_list_row(grammar->verb_endings, i);
        for (gv_str rest = row[0].bytes, ending; gv_str_next(&rest, ' ', &ending);) {
            if (ending.size > form.size ||
                !gv_str_equal(gv_str_from(form, form.size - ending.size), ending))
                continue;
            gv_str stem = {form.data, form.size - ending.size};
            gv_str found = listed_verb(&grammar->classes, stem, row[1].bytes);
            if (found.data)
                return found;
        }
    }
    return form;
}

void gv_finish_word(const gv_grammar *grammar, gv_word *word) {
    if (word->pos == GV_POS_VERB &&
        (word->lemma.data == word->form.data || gv_str_equal(word->pronominal_lemma, word->form)))
        word->lemma = guess_infinitive(grammar, word->lemma);
    if ((word->pos == GV_POS_VERB || word->pos == GV_POS_AUX) &&
        (split_enclitic(grammar, word) || gv_str_equal(word->pronominal_lemma, word->form)))
        word->enclitic_se = grammar->se.data && gv_str_ends(word->form, grammar->se.data);
    if (word->pos != GV_POS_PUNCT &&
        (!gv_is_content(word) || word->pos == GV_POS_VERB || word->dep == GV_DEP_CASE))
        word->roles = roles_of(grammar, word);
}
