#include "morphology/neutral.h"

#include "morphology/alternations.h"
#include "morphology/contractions.h"
#include "morphology/counterparts.h"
#include "morphology/paradigms.h"

/*
 * A treebank gives an invariable adjective the gender of its noun. By chance, this many tokens have
 * the same one of two genders in one word of 500.
 */
enum { ENOUGH_TOKENS = 10 };

static const char *const LINK_REASONS[] = {
    [GV_LINKED_BY_LEXICON] = "one paradigm in the lexicon",
    [GV_LINKED_BY_ALTERNATION] = "guessed from an alternation that is regular in the lexicon",
    [GV_LINKED_BY_LIKENESS] = "matched by likeness with a word that has the values which it lacks",
};

typedef struct {
    gv_word_groups groups;
    gv_neighbours neighbours;
    gv_contraction_parts parts;
    gv_arena *strings;
    gv_buffer text;
} analysis;

/* Whether the lexicon is sure that the word has one value, and is nothing but an agreeing word. */
static bool only_agrees(const gv_word_groups *groups, uint32_t word) {
    int64_t tokens = 0;
    gv_reading_range range = gv_readings_of_word(groups->readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        if (!reading->stray && !gv_reading_agreement(groups->readings, reading))
            return false;
        tokens += reading->count;
    }
    return gv_value_set_size(groups->of[word].values) == 1 && (!tokens || tokens >= ENOUGH_TOKENS);
}

/* Why a word with no counterpart must go, or NULL. A noun, or a known particle, never does. */
static const char *reason_to_drop(const gv_word_groups *groups, uint32_t id) {
    const gv_grouped_word *word = &groups->of[id];
    if (word->word_class == GV_NOUN_CLASS || word->even || (gv_is_known(word) && !word->listed))
        return NULL;
    if (word->skewed)
        return "dropped: it avoids a value in the corpus, and has no counterpart";
    return only_agrees(groups, id) ? "dropped: it has one value in the lexicon, and no counterpart"
                                   : NULL;
}

static bool conclude(analysis *self, uint32_t id, gv_neutral_word *result, gv_error *error) {
    gv_word_groups *groups = &self->groups;
    uint32_t leader = gv_word_groups_leader(groups, id);
    const gv_grouped_word *word = &groups->of[id], *group = &groups->of[leader];
    *result =
        (gv_neutral_word){leader, gv_word_groups_form(groups, leader), LINK_REASONS[word->link]};
    if (!gv_word_groups_partial(groups, id))
        return true;
    if (!gv_contraction_split(&self->parts, groups, id, &self->text, error))
        return false;
    if (self->text.size && !group->mixed) {
        gv_str parts = gv_buffer_str(&self->text);
        result->context = (gv_str){gv_arena_copy(self->strings, parts, error), parts.size};
        result->reason = "a contraction, split into its parts";
        return result->context.data != NULL;
    }
    const char *dropped = group->mixed ? NULL : reason_to_drop(groups, id);
    if (dropped)
        *result = (gv_neutral_word){leader, .reason = dropped};
    return true;
}

gv_neutral_word *gv_neutral_words(const gv_readings *readings, const gv_corpus_evidence *evidence,
                                  gv_arena *strings, gv_error *error) {
    analysis self = {.strings = strings};
    gv_word_groups *groups = &self.groups;
    gv_neutral_word *results = gv_alloc(readings->words.words.count, sizeof *results, error);
    bool ok = results && gv_word_groups_init(groups, readings, error);
    if (evidence && ok && !readings->governed)
        ok = gv_weigh_corpus_evidence(groups, evidence, &self.neighbours, error);
    else if (evidence)
        gv_rows_close(evidence->text);
    ok = ok && gv_group_paradigms(groups, error) &&
         gv_group_by_alternations(groups, &self.neighbours, error) &&
         (readings->governed || gv_group_counterparts(groups, error)) &&
         gv_contraction_parts_find(&self.parts, groups, error);
    for (uint32_t word = 0; ok && word < groups->count; word++)
        ok = gv_proceed_at(readings->cancel, word, error) &&
             conclude(&self, word, &results[word], error);
    gv_word_groups_free(groups);
    free(self.neighbours.counts);
    gv_buffer_free(&self.text);
    if (ok)
        return results;
    free(results);
    return NULL;
}
