#include "morphology/neutral.h"

#include "morphology/counterparts.h"

/*
 * The G² at which a skew is believed. Chance reaches the first in one group of 100,000. It takes
 * the second to overrule a lexicon that calls the word a noun, or lists its other genders.
 */
static const double CLEAR_SKEW = 19.5, OVERWHELMING_SKEW = 60;

/* What is known of a group before counterparts are sought. It is kept under its leader of then. */
typedef struct {
    bool cleared;  /* the corpus shows that it avoids no gender */
    bool gendered; /* it agrees with only some genders */
    bool shared;   /* it has several words */
    bool joined;   /* it took in another group */
    gv_str parts;  /* of a gendered contraction, joined by spaces; else NULL */
} finding;

typedef struct {
    const gv_readings *readings;
    gv_word_groups groups;
    gv_corpus_evidence evidence;
    uint32_t *first_leader; /* by word */
    finding *findings;      /* by first leader */
    gv_buffer text;
} analysis;

/* The corpus overrules the lexicon on the genders that a group goes with. */
static void weigh_evidence(analysis *self, uint32_t leader) {
    gv_value_set genders = self->groups.genders;
    finding *found = &self->findings[leader];
    bool doubtful = !gv_word_groups_gendered(&self->groups, leader) && found->shared;
    doubtful |= gv_readings_summary(self->readings, leader).noun;
    gv_value_set avoided =
        genders & gv_corpus_evidence_avoided(&self->evidence, leader,
                                             doubtful ? OVERWHELMING_SKEW : CLEAR_SKEW);
    bool skewed = self->groups.of[leader].skewed = avoided && avoided != genders;
    found->cleared = !skewed && gv_corpus_evidence_is_known(&self->evidence, leader);
    if (skewed)
        self->groups.of[leader].genders = genders & ~avoided;
}

/* Whether a content word that lacks a gender is better explained as not agreeing at all. */
static bool seems_not_to_agree(const analysis *self, uint32_t leader) {
    const gv_group_entry *group = &self->groups.of[leader];
    return !group->skewed && !group->function_word &&
           (self->findings[leader].cleared || gv_readings_summary(self->readings, leader).noun);
}

/* The bytewise first of the word's agreeing lemmas that are several words, or NULL. */
static gv_str contracted_words(const gv_readings *readings, uint32_t word) {
    gv_str first = {0};
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        gv_str lemma = readings->lemmas.strings[readings->slots[reading->slot].lemma];
        if (gv_reading_agreement(readings, reading) && gv_str_contains(lemma, ' ') &&
            (!first.data || gv_str_compare(lemma, first) < 0))
            first = lemma;
    }
    return first;
}

static void survey(analysis *self, bool has_evidence) {
    size_t count = self->readings->words.words.count;
    for (uint32_t word = 0; word < count; word++) {
        self->first_leader[word] = gv_word_groups_leader(&self->groups, word);
        self->findings[self->first_leader[word]].shared |= self->first_leader[word] != word;
    }
    for (uint32_t word = 0; word < count; word++) {
        finding *found = &self->findings[word];
        if (self->first_leader[word] != word)
            continue;
        if (has_evidence)
            weigh_evidence(self, word);
        if (gv_word_groups_gendered(&self->groups, word) && seems_not_to_agree(self, word))
            self->groups.of[word].genders = 0;
        found->gendered = gv_word_groups_gendered(&self->groups, word);
        if (found->gendered)
            found->parts = contracted_words(self->readings, word);
        if (found->parts.data)
            self->groups.of[word].genders = self->groups.genders;
    }
}

static void note_merges(analysis *self) {
    for (uint32_t word = 0; word < self->readings->words.words.count; word++) {
        uint32_t leader = gv_word_groups_leader(&self->groups, word);
        self->findings[leader].joined |= leader != self->first_leader[word];
    }
}

/* Whether every reading of the word agrees, so that nothing else is lost with it. */
static bool only_agrees(const gv_readings *readings, uint32_t word) {
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++)
        if (!gv_reading_agreement(readings, reading))
            return false;
    return true;
}

static bool gives_gender_away(const analysis *self, uint32_t leader) {
    const gv_group_entry *group = &self->groups.of[leader];
    if (!gv_word_groups_gendered(&self->groups, leader) || self->findings[leader].cleared)
        return false;
    if (!group->skewed)
        return gv_value_set_size(group->genders) == 1 && only_agrees(self->readings, leader);
    gv_word_summary word = gv_readings_summary(self->readings, leader);
    return word.other || !word.noun;
}

/* The leaders of the groups of a contraction's parts, joined by spaces. */
static bool join_parts(analysis *self, gv_str parts, gv_arena *strings, gv_str *joined,
                       gv_error *error) {
    const gv_string_table *words = &self->readings->words.words;
    self->text.size = 0;
    for (gv_str part; gv_str_next(&parts, ' ', &part);) {
        uint32_t word = gv_string_table_find(words, part);
        if (word != GV_NO_ID)
            part = words->strings[gv_word_groups_leader(&self->groups, word)];
        if (!gv_buffer_append(&self->text, gv_str_of(" "), error) ||
            !gv_buffer_append(&self->text, part, error))
            return false;
    }
    gv_str text = gv_str_trim(gv_buffer_str(&self->text));
    *joined = (gv_str){gv_arena_copy(strings, text, error), text.size};
    return joined->data != NULL;
}

static bool conclude(analysis *self, uint32_t word, gv_arena *strings, gv_neutral_word *result,
                     gv_error *error) {
    uint32_t leader = gv_word_groups_leader(&self->groups, word), first = self->first_leader[word];
    *result = (gv_neutral_word){leader, .context = self->readings->words.words.strings[leader]};
    if (self->findings[leader].parts.data) {
        result->reason = "a contraction, split into its parts";
        return join_parts(self, self->findings[leader].parts, strings, &result->context, error);
    }
    if (gives_gender_away(self, leader)) {
        result->context = (gv_str){0};
        result->reason = self->groups.of[leader].skewed
                             ? "dropped: it avoids a gender in the corpus, and has no counterpart"
                             : "dropped: it has one gender in the lexicon, and no counterpart";
    } else if (self->findings[leader].joined && self->findings[first].gendered) {
        result->reason = self->groups.of[first].skewed
                             ? "matched by likeness: it avoids a gender in the corpus"
                             : "matched by likeness: its lemma lacks a gender";
    } else if (self->findings[first].shared || self->findings[leader].joined) {
        result->reason = "differs only in gender from the rest of its group";
    }
    return true;
}

static void release(analysis *self) {
    gv_word_groups_free(&self->groups);
    gv_corpus_evidence_free(&self->evidence);
    free(self->first_leader);
    free(self->findings);
    gv_buffer_free(&self->text);
}

gv_neutral_word *gv_neutral_words(const gv_readings *readings,
                                  const gv_corpus_evidence_source *source, gv_arena *strings,
                                  const gv_cancel *cancel, gv_error *error) {
    size_t count = readings->words.words.count;
    gv_neutral_word *results = gv_alloc(count, sizeof *results, error);
    analysis self = {readings, .first_leader = gv_alloc(count, sizeof *self.first_leader, error),
                     .findings = gv_alloc(count, sizeof *self.findings, error)};
    bool ok = results && self.first_leader && self.findings &&
              gv_word_groups_build(&self.groups, readings, cancel, error);
    if (source && ok)
        ok = gv_corpus_evidence_learn(&self.evidence, source, &self.groups, cancel, error);
    else if (source)
        gv_rows_close(source->text);
    if (ok)
        survey(&self, source != NULL);
    ok = ok && gv_match_counterparts(&self.groups, source ? &self.evidence : NULL, cancel, error);
    if (ok)
        note_merges(&self);
    for (uint32_t word = 0; ok && word < count; word++)
        ok = gv_proceed_at(cancel, word, error) &&
             conclude(&self, word, strings, &results[word], error);
    release(&self);
    if (ok)
        return results;
    free(results);
    return NULL;
}
