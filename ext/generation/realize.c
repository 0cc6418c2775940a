#include "generation/realize.h"

#include <stdio.h>

#include "text/fold.h"

typedef struct {
    const gv_inflector *inflector;
    const gv_clause_tables *tables;
    gv_voice construction;
    const gv_realize_settings *settings;
    bool patient_first;
    gv_noun_phrase patient;
    gv_buffer folded;      /* the verb as given */
    gv_str infinitive;     /* its first word, without se */
    gv_buffer complement;  /* the `en cuenta` of tener en cuenta */
    gv_str preposition;    /* what comes before the patient, or NULL */
    gv_buffer form, words; /* the inflected verb, and the clause so far */
} clause_builder;

static gv_str word_for(const clause_builder *self, const char *key) {
    return gv_clause_word(self->tables, key);
}

static gv_str pronoun_field(const clause_builder *self, int column) {
    return self->patient.pronoun ? self->patient.pronoun[column].bytes : (gv_str){0};
}

/* A pronominal verb's own se is dropped: a clause has at most one, and that is the passive's. */
static bool split_verb(clause_builder *self, gv_str verb, gv_error *error) {
    if (!gv_fold(gv_str_trim(verb), &self->folded, error))
        return false;
    gv_str rest = gv_buffer_str(&self->folded), se = word_for(self, "se"), last = {0};
    gv_str_next(&rest, ' ', &self->infinitive);
    if (gv_str_ends(self->infinitive, se.data))
        self->infinitive.size -= se.size;
    for (gv_str word; gv_str_next(&rest, ' ', &word);) {
        if (word.size == 0 || gv_str_equal(word, se))
            continue;
        if (!gv_append_word(&self->complement, last, error))
            return false;
        last = word;
    }
    if (!gv_is_preposition(self->tables, last))
        return gv_append_word(&self->complement, last, error);
    /* The a of `ayudar a` marks a direct object, which a periphrastic passive may promote. */
    if (self->construction != GV_PERIPHRASTIC ||
        !gv_str_equal(last, word_for(self, "object_marker")))
        self->preposition = last;
    return true;
}

static gv_str contraction(const gv_clause_tables *tables, gv_str preposition, gv_str article) {
    const gv_row_list *rows = tables->contractions.rows;
    for (size_t i = 0; i < rows->count; i++) {
        const gv_value *row = gv_row_list_row(rows, i);
        if (gv_str_equal(row[1].bytes, preposition) && gv_str_equal(row[2].bytes, article))
            return row[0].bytes;
    }
    return (gv_str){0};
}

static bool say(clause_builder *self, gv_str words, gv_error *error) {
    return gv_append_word(&self->words, words, error);
}

static bool say_patient(clause_builder *self, gv_error *error) {
    gv_str article = self->patient.article, oblique = pronoun_field(self, GV_PRONOUN_OBLIQUE);
    gv_str contracted = contraction(self->tables, self->preposition, article);
    return (contracted.data ? say(self, contracted, error)
                            : say(self, self->preposition, error) && say(self, article, error)) &&
           say(self,
               self->preposition.data && oblique.data ? oblique
                                                      : gv_buffer_str(&self->patient.words),
               error);
}

static gv_str auxiliary(const clause_builder *self) {
    gv_str person = pronoun_field(self, GV_PRONOUN_PERSON), forms[GV_TENSE_FUT + 1] = {{0}};
    char key[32];
    snprintf(key, sizeof key, "auxiliary.%s.%s", person.data ? person.data : "3",
             self->patient.agreement.plural ? "Plur" : "Sing");
    gv_str_split(word_for(self, key), ' ', forms, GV_COUNT(forms));
    return forms[self->settings->tense];
}

/* An object is doubled when it is a personal pronoun or comes first: se le despidió a él. */
static gv_str doubling_clitic(const clause_builder *self) {
    if (!gv_str_equal(self->preposition, word_for(self, "object_marker")))
        return (gv_str){0};
    gv_str own = pronoun_field(self, GV_PRONOUN_CLITIC);
    if (own.data || !self->patient_first)
        return own;
    return word_for(self, self->patient.agreement.plural ? "clitic.Plur" : "clitic.Sing");
}

static bool say_verb(clause_builder *self, gv_error *error) {
    bool ok = self->patient_first || say(self, pronoun_field(self, GV_PRONOUN_NEGATION), error);
    if (self->construction == GV_PERIPHRASTIC)
        ok = ok && say(self, auxiliary(self), error);
    else
        ok =
            ok && say(self, word_for(self, "se"), error) && say(self, doubling_clitic(self), error);
    return ok && say(self, gv_buffer_str(&self->form), error) &&
           say(self, gv_buffer_str(&self->complement), error);
}

static bool say_agent(clause_builder *self, gv_error *error) {
    gv_str agent = gv_str_trim(gv_str_of(self->settings->agent)), rest = agent, first = {0};
    gv_str marker = word_for(self, "agent_marker");
    gv_str_next(&rest, ' ', &first);
    return agent.size == 0 ||
           ((gv_str_equal(first, marker) || say(self, marker, error)) && say(self, agent, error));
}

/* Leaves `form` empty where there is no such clause. */
static bool inflect_verb(clause_builder *self, gv_error *error) {
    bool has_subject = !self->preposition.data;
    if (self->infinitive.size == 0 || self->patient.words.size == 0)
        return true;
    if (self->construction == GV_PERIPHRASTIC)
        return !has_subject || gv_inflect_participle(self->inflector, self->infinitive,
                                                     self->patient.agreement, &self->form, error);
    return (has_subject && pronoun_field(self, GV_PRONOUN_PERSON).data) ||
           gv_inflect_finite(self->inflector, self->infinitive, (gv_tense)self->settings->tense,
                             has_subject && self->patient.agreement.plural, &self->form, error);
}

static bool build(clause_builder *self, gv_str verb, gv_str patient, gv_error *error) {
    if (!split_verb(self, verb, error) ||
        !gv_build_noun_phrase(self->inflector, gv_str_trim(patient),
                              (gv_grammatical_number)self->settings->number, &self->patient, error))
        return false;
    if (self->construction == GV_IMPERSONAL && !self->preposition.data)
        self->preposition = word_for(self, "object_marker");
    if (!inflect_verb(self, error))
        return false;
    return self->form.size == 0 ||
           ((self->patient_first ? say_patient(self, error) && say_verb(self, error)
                                 : say_verb(self, error) && say_patient(self, error)) &&
            say_agent(self, error));
}

bool gv_realize(const gv_inflector *inflector, gv_voice construction, gv_str verb, gv_str patient,
                const gv_realize_settings *settings, gv_buffer *clause, gv_error *error) {
    bool periphrastic = construction == GV_PERIPHRASTIC;
    if (!periphrastic && gv_str_trim(gv_str_of(settings->agent)).size > 0)
        return gv_fail(error, "a passive with se takes no agent; use nsubj_PP, or leave out the "
                              "option 'agent'");
    clause_builder self = {.inflector = inflector,
                           .tables = inflector->tables,
                           .construction = construction,
                           .settings = settings,
                           .patient_first = settings->order == GV_ORDER_USUAL
                                                ? periphrastic
                                                : settings->order == GV_ORDER_PATIENT_FIRST};
    bool ok = build(&self, verb, patient, error) &&
              gv_capitalize(gv_buffer_str(&self.words), clause, error);
    gv_buffer_free(&self.patient.words);
    gv_buffer_free(&self.folded);
    gv_buffer_free(&self.complement);
    gv_buffer_free(&self.form);
    gv_buffer_free(&self.words);
    return ok;
}
