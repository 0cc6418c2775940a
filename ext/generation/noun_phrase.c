#include "generation/noun_phrase.h"

#include <utf8proc.h>

#include "base/utf8.h"
#include "formats/lexicon/row.h"
#include "text/fold.h"

bool gv_is_preposition(const gv_clause_tables *tables, gv_str word) {
    return gv_is_listed(gv_clause_word(tables, "prepositions").data, word);
}

bool gv_append_word(gv_buffer *text, gv_str word, gv_error *error) {
    return word.size == 0 || ((text->size == 0 || gv_buffer_append(text, gv_str_of(" "), error)) &&
                              gv_buffer_append(text, word, error));
}

bool gv_capitalize(gv_str text, gv_buffer *capitalized, gv_error *error) {
    size_t at = 0;
    capitalized->size = 0;
    return text.size == 0 ||
           (gv_utf8_append(capitalized, utf8proc_toupper(gv_utf8_next(text, &at)), error) &&
            gv_buffer_append(capitalized, gv_str_from(text, at), error));
}

typedef struct {
    const gv_inflector *inflector;
    gv_noun noun;
    gv_str word; /* the spelling under which `noun` was looked up */
    gv_str rest; /* the words after it, or NULL */
    gv_buffer folded, capitalized, lemma, form;
} builder;

static bool look_up(builder *self, gv_str word, gv_str rest, gv_error *error) {
    self->word = word;
    self->rest = rest;
    return gv_describe_noun(self->inflector, word, &self->noun, &self->lemma, error);
}

/* A word with a capital is a name, unless it is a single word that the lexicon has as a noun. */
static bool identify_capitalized(builder *self, gv_str text, gv_error *error) {
    if (!look_up(self, text, (gv_str){0}, error))
        return false;
    if (self->noun.known)
        return true;
    gv_noun name = {.is_name = true, .agreement = self->noun.agreement};
    if (!gv_ending_rules_row(&self->inflector->tables->nouns, text) &&
        !look_up(self, gv_buffer_str(&self->folded), (gv_str){0}, error))
        return false;
    if (!self->noun.known || self->noun.is_name) {
        self->noun = name;
        self->word = text;
    }
    return true;
}

/* Triples are folded, so a word in lower case may still be one of the lexicon's names. */
static bool identify_folded(builder *self, gv_error *error) {
    gv_str text = gv_buffer_str(&self->folded), rest = text, first = text;
    if (!look_up(self, text, (gv_str){0}, error) || !gv_capitalize(text, &self->capitalized, error))
        return false;
    if (self->noun.known && !self->noun.is_name)
        return true;
    if (self->noun.is_name) {
        self->word = gv_buffer_str(&self->capitalized);
        return true;
    }
    if (!look_up(self, gv_buffer_str(&self->capitalized), (gv_str){0}, error))
        return false;
    gv_str_next(&rest, ' ', &first);
    return self->noun.is_name || look_up(self, first, rest, error);
}

/* The adjectives of a multiword noun agree, as far as its first preposition. */
static bool append_modifiers(builder *self, bool pluralize, gv_buffer *words, gv_error *error) {
    const gv_clause_tables *tables = self->inflector->tables;
    for (gv_str word; gv_str_next(&self->rest, ' ', &word);) {
        pluralize = pluralize && word.size > 0 && !gv_is_preposition(tables, word);
        if ((pluralize &&
             !gv_ending_rules_apply(&tables->nouns, word, GV_NOUN_PLURAL, &self->form, error)) ||
            !gv_append_word(words, pluralize ? gv_buffer_str(&self->form) : word, error))
            return false;
    }
    return true;
}

static gv_str article_of(const gv_clause_tables *tables, gv_str noun, gv_agreement agreement) {
    gv_str rest = noun;
    gv_str_next(&rest, ' ', &noun);
    gv_str own = gv_ending_rules_find(&tables->nouns, noun, GV_NOUN_ARTICLE, NULL); /* el agua */
    return own.data && !agreement.plural ? own : gv_agreeing_word(tables, "article", agreement);
}

static bool build_noun(builder *self, gv_str text, gv_grammatical_number number,
                       gv_noun_phrase *phrase, gv_error *error) {
    size_t at = 0;
    int32_t initial = gv_utf8_next(text, &at);
    if (!(utf8proc_tolower(initial) != initial ? identify_capitalized(self, text, error)
                                               : identify_folded(self, error)))
        return false;
    phrase->agreement = self->noun.agreement;
    if (number != GV_NUMBER_OWN)
        phrase->agreement.plural = number == GV_NUMBER_PLUR;
    if (self->noun.is_name)
        return gv_buffer_set(&phrase->words, self->word, error);
    bool changes = phrase->agreement.plural != self->noun.agreement.plural;
    if (!(changes ? gv_inflect_noun(self->inflector, self->word, gv_buffer_str(&self->lemma),
                                    phrase->agreement, &phrase->words, error)
                  : gv_buffer_set(&phrase->words, self->word, error)))
        return false;
    if (self->noun.agreement.plural && gv_str_equal(gv_buffer_str(&phrase->words), self->word))
        phrase->agreement.plural = true; /* las gafas has no singular */
    phrase->article =
        article_of(self->inflector->tables, gv_buffer_str(&phrase->words), phrase->agreement);
    return append_modifiers(self, changes && phrase->agreement.plural, &phrase->words, error);
}

static bool build_pronoun(const gv_clause_tables *tables, gv_grammatical_number number,
                          gv_noun_phrase *phrase, gv_error *error) {
    const gv_value *row = phrase->pronoun;
    const gv_value *plural = gv_ending_rules_row(&tables->pronouns, row[GV_PRONOUN_PLURAL].bytes);
    if (number == GV_NUMBER_PLUR && plural)
        row = phrase->pronoun = plural;
    phrase->agreement = (gv_agreement){gv_str_is(row[GV_PRONOUN_GENDER].bytes, "Fem"),
                                       gv_str_is(row[GV_PRONOUN_NUMBER].bytes, "Plur")};
    return gv_buffer_set(&phrase->words, row[0].bytes, error);
}

bool gv_build_noun_phrase(const gv_inflector *inflector, gv_str text, gv_grammatical_number number,
                          gv_noun_phrase *phrase, gv_error *error) {
    builder self = {.inflector = inflector};
    const gv_clause_tables *tables = inflector->tables;
    bool ok = gv_fold(text, &self.folded, error);
    if (ok && self.folded.size > 0) {
        phrase->pronoun = gv_ending_rules_row(&tables->pronouns, gv_buffer_str(&self.folded));
        ok = phrase->pronoun ? build_pronoun(tables, number, phrase, error)
                             : build_noun(&self, text, number, phrase, error);
    }
    gv_buffer_free(&self.folded);
    gv_buffer_free(&self.capitalized);
    gv_buffer_free(&self.lemma);
    gv_buffer_free(&self.form);
    return ok;
}
