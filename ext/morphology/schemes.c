#include "morphology/schemes.h"

#include <stdio.h>

#include "base/hash.h"
#include "base/random.h"
#include "base/row_list.h"

/* A form this many times commoner than any counterpart is taken to owe that to its noun reading.
 * The genders of one adjective seldom differ so much. */
enum { NOUN_EXCESS = 10 };

/* The contexts of one word, as they are worked out. With none, the word gets no row. */
typedef struct {
    const gv_scheme_input *input;
    uint32_t word;
    gv_str form;
    gv_str *contexts; /* a NULL one drops the context */
    size_t count, capacity;
    bool notable; /* worth a row even if the form stays as it is */
    char reason[160];
} decision;

static void GV_PRINTF(2, 3) explain(decision *self, const char *format, ...) {
    size_t used = strlen(self->reason);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->reason + used, sizeof self->reason - used, format, arguments);
    va_end(arguments);
}

static bool propose(decision *self, gv_str context, gv_error *error) {
    if (!GV_RESERVE(self->contexts, self->capacity, self->count + 1, error))
        return false;
    self->contexts[self->count++] = context;
    return true;
}

static bool settle(decision *self, gv_str context, gv_error *error) {
    self->count = 0;
    return propose(self, context, error);
}

static bool propose_fixes(decision *self, uint32_t word, gv_value_set gender, gv_error *error) {
    const gv_fixes *fixes = self->input->fixes;
    for (uint32_t fix = gv_fixes_first(fixes, word, gender); fix != GV_NO_ID;
         fix = fixes->fixes[fix].next)
        if (!propose(self, fixes->fixes[fix].context, error))
            return false;
    return true;
}

static int64_t count_of(const decision *self, gv_str word) {
    const gv_vocabulary *words = &self->input->readings->words;
    uint32_t id = word.size ? gv_string_table_find(&words->words, word) : GV_NO_ID;
    return id == GV_NO_ID ? 0 : words->counts[id];
}

static int compare_texts(const void *left, const void *right) {
    return gv_str_compare(*(const gv_str *)left, *(const gv_str *)right);
}

static void sort_distinct(decision *self) {
    size_t kept = 0;
    qsort(self->contexts, self->count, sizeof *self->contexts, compare_texts);
    for (size_t i = 0; i < self->count; i++)
        if (kept == 0 || !gv_str_equal(self->contexts[i], self->contexts[kept - 1]))
            self->contexts[kept++] = self->contexts[i];
    self->count = kept;
}

static size_t closest_in_frequency(const decision *self) {
    int64_t own = count_of(self, self->form), least = INT64_MAX;
    size_t closest = 0;
    for (size_t i = 0; i < self->count; i++) {
        int64_t distance = llabs(count_of(self, self->contexts[i]) - own);
        if (distance < least) {
            least = distance;
            closest = i;
        }
    }
    return closest;
}

/* Narrows one or more candidates by the user's rule, or else by `usual`. */
static void choose(decision *self, gv_choose usual) {
    static const char *const phrases[] = {"the closest in frequency", "a random one", "the first",
                                          "each token draws one"};
    gv_choose rule = self->input->choose == GV_CHOOSE_DEFAULT ? usual : self->input->choose;
    sort_distinct(self);
    if (self->count == 1)
        return;
    explain(self, ": %s of %zu", phrases[rule], self->count);
    self->notable = true;
    if (rule == GV_CHOOSE_SAMPLE)
        return;
    gv_random random = gv_random_stream(self->input->seed, gv_hash(self->form, 0));
    self->contexts[0] =
        self->contexts[rule == GV_CHOOSE_FREQUENCY ? closest_in_frequency(self)
                       : rule == GV_CHOOSE_RANDOM  ? gv_random_below(&random, self->count)
                                                   : 0];
    self->count = 1;
}

static bool lemmatize(decision *self, gv_error *error) {
    const gv_readings *readings = self->input->readings;
    if (!propose_fixes(self, self->word, 0, error))
        return false;
    bool fixed = self->count > 0;
    gv_reading_range range = gv_readings_of_word(readings, self->word);
    for (const gv_reading *reading = range.begin; !fixed && reading < range.end; reading++)
        if (!reading->stray &&
            !propose(self, readings->lemmas.strings[readings->slots[reading->slot].lemma], error))
            return false;
    explain(self, fixed ? "lemma fix" : "lemma");
    if (self->count)
        choose(self, GV_CHOOSE_SAMPLE);
    return true;
}

/* The forms in `wanted` that share a slot with one of the word's readings in another gender. */
static bool propose_counterparts(decision *self, gv_value_set wanted, gv_error *error) {
    const gv_readings *readings = self->input->readings;
    gv_reading_range range = gv_readings_of_word(readings, self->word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        if (reading->stray || !(gv_reading_agreement(readings, reading) & ~wanted))
            continue;
        gv_reading_range slot = gv_readings_of_slot(readings, reading->slot);
        for (const gv_reading *other = slot.begin; other < slot.end; other++)
            if ((other->values & wanted) && !other->stray &&
                !propose(self, readings->words.words.strings[other->word], error))
                return false;
    }
    return true;
}

static bool is_own_candidate(const decision *self) {
    for (size_t i = 0; i < self->count; i++)
        if (gv_str_equal(self->contexts[i], self->form))
            return true;
    return false;
}

static bool dwarfs_candidates(const decision *self) {
    int64_t own = count_of(self, self->form);
    for (size_t i = 0; i < self->count; i++)
        if (own <= NOUN_EXCESS * count_of(self, self->contexts[i]))
            return false;
    return true;
}

static bool change_gender(decision *self, gv_value_set wanted, gv_error *error) {
    const char *gender = gv_gender_name(wanted);
    gv_word_summary word = gv_readings_summary(self->input->readings, self->word);
    if (!propose_fixes(self, self->word, wanted, error))
        return false;
    bool fixed = self->count > 0;
    if (!fixed && !word.agrees)
        return true;
    if (!fixed && !propose_counterparts(self, wanted, error))
        return false;
    if (is_own_candidate(self) || (!fixed && word.agrees == wanted)) {
        explain(self, "kept: it is a %s form", gender);
        return settle(self, self->form, error);
    }
    if (!fixed && word.noun && !word.function_word && dwarfs_candidates(self)) {
        explain(self, "kept as a noun: its %s counterpart is %s", gender,
                self->count ? "far rarer" : "not in the lexicon");
        self->notable = true;
        return settle(self, self->form, error);
    }
    if (self->count == 0) {
        explain(self, "dropped: no candidate in %s", gender);
        if (word.determiner && self->input->lacks_language)
            explain(self, "; give the lexicon a language, for its built-in fixes");
        return settle(self, (gv_str){0}, error);
    }
    explain(self, "%s %s", gender, fixed ? "fix" : "counterpart");
    choose(self, GV_CHOOSE_FREQUENCY);
    return true;
}

/* A fix of the word, or else of its group's leader, comes before what the scheme found. */
static bool neutralize(decision *self, gv_error *error) {
    const gv_neutral_word *found = &self->input->neutral[self->word];
    if (!propose_fixes(self, self->word, 0, error) ||
        (self->count == 0 && !propose_fixes(self, found->leader, 0, error)))
        return false;
    if (self->count) {
        explain(self, "lemma fix");
        choose(self, GV_CHOOSE_SAMPLE);
        return true;
    }
    if (!found->reason)
        return true;
    explain(self, "%s", found->reason);
    self->notable = true;
    return settle(self, found->context, error);
}

gv_value_set gv_scheme_genders(gv_scheme scheme) {
    static const gv_value_set genders[] = {
        [GV_SCHEME_FEMININE] = GV_IN_FEM, [GV_SCHEME_MASCULINE] = GV_IN_MASC,
        [GV_SCHEME_NEUTER] = GV_IN_NEUT,  [GV_SCHEME_HYBRID] = GV_IN_MASC,
        [GV_SCHEME_NEUTRAL] = GV_IN_ANY,
    };
    return genders[scheme];
}

static bool decide(decision *self, gv_error *error) {
    gv_scheme scheme = self->input->scheme;
    if (scheme == GV_SCHEME_LEMMA)
        return lemmatize(self, error);
    if (scheme == GV_SCHEME_NEUTRAL)
        return neutralize(self, error);
    if (scheme == GV_SCHEME_HYBRID &&
        gv_value_set_size(gv_readings_summary(self->input->readings, self->word).agrees) > 1) {
        explain(self, "ambiguous in gender, so ");
        return lemmatize(self, error);
    }
    return change_gender(self, gv_scheme_genders(scheme), error);
}

static bool add_rows(gv_row_list *list, gv_str spelling, const decision *made, gv_error *error) {
    if (made->count == 1 && !made->notable && gv_str_equal(made->contexts[0], spelling))
        return true;
    for (size_t i = 0; i < made->count; i++) {
        gv_value row[] = {gv_text(spelling), gv_text(made->contexts[i]),
                          gv_real(1.0 / (double)made->count), gv_text_of(made->reason)};
        if (!gv_row_list_add(list, row, error))
            return false;
    }
    return true;
}

gv_rows *gv_scheme_rows(const gv_scheme_input *input, const gv_cancel *cancel, gv_error *error) {
    const gv_readings *readings = input->readings;
    size_t count = 0;
    uint32_t *ranking = gv_vocabulary_ranking(&readings->spellings, 0, &count, cancel, error);
    gv_row_list *list = ranking ? gv_row_list_new(4, error) : NULL;
    decision made = {0};
    bool ok = list != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        uint32_t word = readings->word_of[ranking[i]];
        made = (decision){input, word, readings->words.words.strings[word], made.contexts,
                          .capacity = made.capacity};
        ok = gv_proceed_at(cancel, i, error) && decide(&made, error) &&
             add_rows(list, readings->spellings.words.strings[ranking[i]], &made, error);
    }
    free(made.contexts);
    free(ranking);
    return gv_row_list_finish(list, ok);
}
