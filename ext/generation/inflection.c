#include "generation/inflection.h"

#include <stdio.h>

#include "formats/conllu_fields.h"
#include "formats/lexicon/row.h"
#include "text/fold.h"

/* The columns of verbs.tsv. */
enum { PRES = 1, PAST, PAST_PLURAL, PARTICIPLE, FUT, IMP, PRES_PLURAL, VERB_WIDTH };

static const char *const TENSES[] = {"Past", "Pres", "Imp", "Fut"};

gv_clause_tables *gv_clause_tables_new(const char *language, gv_error *error) {
    gv_clause_tables *self = gv_alloc(1, sizeof *self, error);
    if (self && gv_ending_rules_load(&self->verbs, language, "verbs", VERB_WIDTH, error) &&
        gv_ending_rules_load(&self->nouns, language, "nouns", GV_NOUN_WIDTH, error) &&
        gv_ending_rules_load(&self->pronouns, language, "pronouns", GV_PRONOUN_WIDTH, error) &&
        gv_ending_rules_load(&self->clause_words, language, "clause_words", 2, error) &&
        gv_ending_rules_load(&self->contractions, language, "contractions", 3, error))
        return self;
    gv_clause_tables_free(self);
    return NULL;
}

void gv_clause_tables_free(gv_clause_tables *tables) {
    if (!tables)
        return;
    gv_ending_rules_free(&tables->verbs);
    gv_ending_rules_free(&tables->nouns);
    gv_ending_rules_free(&tables->pronouns);
    gv_ending_rules_free(&tables->clause_words);
    gv_ending_rules_free(&tables->contractions);
    free(tables);
}

gv_str gv_clause_word(const gv_clause_tables *tables, const char *key) {
    const gv_value *row = gv_ending_rules_row(&tables->clause_words, gv_str_of(key));
    return row ? row[1].bytes : (gv_str){0};
}

gv_str gv_agreeing_word(const gv_clause_tables *tables, const char *kind, gv_agreement agreement) {
    char key[32];
    snprintf(key, sizeof key, "%s.%s.%s", kind, agreement.feminine ? "Fem" : "Masc",
             agreement.plural ? "Plur" : "Sing");
    return gv_clause_word(tables, key);
}

static gv_str feature(const gv_value *row, const char *key) {
    return gv_conllu_feature(row[GV_LEXICON_FEATS].bytes, key);
}

static gv_str gender_of(const gv_value *row) {
    return row[GV_LEXICON_GENDER].bytes.size ? row[GV_LEXICON_GENDER].bytes
                                             : feature(row, "Gender");
}

static gv_str number_of(const gv_value *row) {
    return row[GV_LEXICON_NUMBER].bytes.size ? row[GV_LEXICON_NUMBER].bytes
                                             : feature(row, "Number");
}

static bool is_or_unsaid(gv_str value, const char *wanted) {
    return value.size == 0 || gv_str_is(value, wanted);
}

static bool is_verb(const gv_value *row) {
    return is_or_unsaid(row[GV_LEXICON_POS].bytes, "VERB") ||
           gv_str_is(row[GV_LEXICON_POS].bytes, "AUX");
}

static bool is_noun(const gv_value *row) {
    return is_or_unsaid(row[GV_LEXICON_POS].bytes, "NOUN") && !feature(row, "VerbForm").data &&
           !feature(row, "Tense").data;
}

/* A search of the lexicon for one form. */
typedef struct search {
    bool (*fits)(const struct search *self, const gv_value *row);
    gv_tense tense;
    gv_agreement agreement;
    gv_str regular; /* the rules' form */
    bool keep_case;
    gv_buffer best, folded;
} search;

static bool has_number(const search *self, const gv_value *row) {
    return gv_str_is(number_of(row), self->agreement.plural ? "Plur" : "Sing");
}

static bool fits_finite(const search *self, const gv_value *row) {
    gv_str tense = feature(row, "Tense");
    if (gv_str_is(tense, "Past") && gv_str_is(feature(row, "Aspect"), "Imp"))
        tense = gv_str_of("Imp");
    return is_verb(row) && gv_str_is(tense, TENSES[self->tense]) && has_number(self, row) &&
           is_or_unsaid(feature(row, "Person"), "3") && is_or_unsaid(feature(row, "Mood"), "Ind") &&
           is_or_unsaid(feature(row, "VerbForm"), "Fin");
}

static bool fits_participle(const search *self, const gv_value *row) {
    gv_str gender = gender_of(row), number = number_of(row);
    return is_verb(row) && gv_str_is(feature(row, "VerbForm"), "Part") &&
           is_or_unsaid(feature(row, "Tense"), "Past") &&
           (self->agreement.feminine ? gv_str_is(gender, "Fem") : is_or_unsaid(gender, "Masc")) &&
           (self->agreement.plural ? gv_str_is(number, "Plur") : is_or_unsaid(number, "Sing"));
}

static bool fits_noun(const search *self, const gv_value *row) {
    return is_noun(row) && has_number(self, row) &&
           !gv_str_is(gender_of(row), self->agreement.feminine ? "Masc" : "Fem");
}

/* Of several forms the regular one wins, and then the first bytewise, whatever the rows' order. */
static bool consider_form(void *state, const gv_value *row, gv_error *error) {
    search *self = state;
    gv_str form = row[GV_LEXICON_FORM].bytes, best = gv_buffer_str(&self->best);
    if (form.size == 0 || !self->fits(self, row) ||
        (best.size > 0 && gv_str_equal(best, self->regular)))
        return true;
    if (!self->keep_case) {
        if (!gv_fold(form, &self->folded, error))
            return false;
        form = gv_buffer_str(&self->folded);
    }
    bool better =
        best.size == 0 || gv_str_equal(form, self->regular) || gv_str_compare(form, best) < 0;
    return !better || gv_buffer_set(&self->best, form, error);
}

/* Replaces `form`, the rules' own, with the lexicon's if it has one. */
static bool prefer_lexicon(const gv_inflector *inflector, gv_str lemma, search wanted,
                           gv_buffer *form, gv_error *error) {
    wanted.regular = gv_buffer_str(form);
    bool ok = inflector->find(inflector->lexicon, GV_LEXICON_LEMMA, lemma, consider_form, &wanted,
                              error) &&
              (wanted.best.size == 0 || gv_buffer_set(form, gv_buffer_str(&wanted.best), error));
    gv_buffer_free(&wanted.best);
    gv_buffer_free(&wanted.folded);
    return ok;
}

bool gv_inflect_finite(const gv_inflector *inflector, gv_str verb, gv_tense tense, bool plural,
                       gv_buffer *form, gv_error *error) {
    static const size_t singulars[] = {PAST, PRES, IMP, FUT};
    static const size_t plurals[] = {PAST_PLURAL, PRES_PLURAL, 0, 0};
    const gv_ending_rules *rules = &inflector->tables->verbs;
    search wanted = {fits_finite, .tense = tense};
    form->size = 0;
    if (plural && plurals[tense] &&
        !gv_ending_rules_apply(rules, verb, plurals[tense], form, error))
        return false;
    if (form->size == 0) { /* any other plural is the singular and a suffix */
        if (!gv_ending_rules_apply(rules, verb, singulars[tense], form, error) ||
            !prefer_lexicon(inflector, verb, wanted, form, error) ||
            (plural && form->size > 0 &&
             !gv_buffer_append(form, gv_clause_word(inflector->tables, "finite.Plur"), error)))
            return false;
    }
    wanted.agreement.plural = true;
    return !plural || prefer_lexicon(inflector, verb, wanted, form, error);
}

bool gv_inflect_participle(const gv_inflector *inflector, gv_str verb, gv_agreement agreement,
                           gv_buffer *form, gv_error *error) {
    search wanted = {.fits = fits_participle};
    if (!gv_ending_rules_apply(&inflector->tables->verbs, verb, PARTICIPLE, form, error) ||
        !prefer_lexicon(inflector, verb, wanted, form, error))
        return false;
    gv_str cited = gv_agreeing_word(inflector->tables, "participle", (gv_agreement){0});
    if (cited.data && gv_str_ends(gv_buffer_str(form), cited.data)) {
        form->size -= cited.size;
        if (!gv_buffer_append(form, gv_agreeing_word(inflector->tables, "participle", agreement),
                              error))
            return false;
    }
    wanted.agreement = agreement;
    return prefer_lexicon(inflector, verb, wanted, form, error);
}

/* The readings of one written word as a noun, or as a name. */
typedef struct {
    bool any, masculine, feminine, common, singular, plural;
} readings;

typedef struct {
    gv_str word;
    readings nouns, names;
    gv_buffer *lemma;
} survey;

static bool note_reading(void *state, const gv_value *row, gv_error *error) {
    survey *self = state;
    bool is_name = gv_str_is(row[GV_LEXICON_POS].bytes, "PROPN");
    if (!is_name && !is_noun(row))
        return true;
    readings *seen = is_name ? &self->names : &self->nouns;
    gv_str gender = gender_of(row), lemma = row[GV_LEXICON_LEMMA].bytes;
    seen->any = true;
    seen->masculine |= gv_str_is(gender, "Masc");
    seen->feminine |= gv_str_is(gender, "Fem");
    seen->common |= !is_name && number_of(row).size > 0 && is_or_unsaid(gender, "Com");
    seen->plural |= gv_str_is(number_of(row), "Plur");
    seen->singular |= !gv_str_is(number_of(row), "Plur");
    gv_str best = gv_buffer_str(self->lemma);
    bool better =
        !gv_str_equal(best, self->word) &&
        (best.size == 0 || gv_str_equal(lemma, self->word) || gv_str_compare(lemma, best) < 0);
    return is_name || lemma.size == 0 || !better || gv_buffer_set(self->lemma, lemma, error);
}

static bool note_form_of_lemma(void *state, const gv_value *row, gv_error *error) {
    gv_value singular[GV_LEXICON_FEATS + 1];
    memcpy(singular, row, sizeof singular);
    singular[GV_LEXICON_NUMBER] = gv_text_of("Sing");
    return note_reading(state, singular, error);
}

bool gv_describe_noun(const gv_inflector *inflector, gv_str word, gv_noun *noun, gv_buffer *lemma,
                      gv_error *error) {
    survey found = {.word = word, .lemma = lemma};
    lemma->size = 0;
    if (!inflector->find(inflector->lexicon, GV_LEXICON_FORM, word, note_reading, &found, error))
        return false;
    /* A lexicon drawn from text may have met only the plural. */
    if (!found.nouns.any && !found.names.any &&
        !inflector->find(inflector->lexicon, GV_LEXICON_LEMMA, word, note_form_of_lemma, &found,
                         error))
        return false;
    readings seen = found.nouns.any ? found.nouns : found.names;
    gv_str first_word = word, rest = word;
    gv_str_next(&rest, ' ', &first_word);
    gv_str guess =
        gv_ending_rules_find(&inflector->tables->nouns, first_word, GV_NOUN_GENDER, NULL);
    bool settled = seen.masculine != seen.feminine || (seen.common && !seen.masculine);
    *noun = (gv_noun){.known = seen.any,
                      .is_name = seen.any && !found.nouns.any,
                      .agreement.feminine = settled ? seen.feminine : gv_str_is(guess, "Fem"),
                      .agreement.plural = seen.plural && !seen.singular};
    return true;
}

bool gv_inflect_noun(const gv_inflector *inflector, gv_str word, gv_str lemma, gv_agreement wanted,
                     gv_buffer *form, gv_error *error) {
    search query = {fits_noun, .agreement = wanted};
    if (!gv_fold(word, form, error))
        return false;
    query.keep_case = !gv_str_equal(word, gv_buffer_str(form));
    bool ok =
        wanted.plural && !query.keep_case
            ? gv_ending_rules_apply(&inflector->tables->nouns, word, GV_NOUN_PLURAL, form, error)
            : gv_buffer_set(form, wanted.plural || lemma.size == 0 ? word : lemma, error);
    return ok && (lemma.size == 0 || prefer_lexicon(inflector, lemma, query, form, error));
}
