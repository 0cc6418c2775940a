#include "morphology/counterparts.h"

#include <math.h>

#include "base/sort.h"
#include "morphology/contractions.h"
#include "morphology/spelling.h"

/* Of the words that lack a value. Each is compared with those, and with as many that do not. */
enum { MOST_CANDIDATES = 1024 };

/* For an interrupt. One pair is slow if both words have hundreds of readings. */
enum { PAIRS_BETWEEN_CHECKS = 64 };

/* A shared stem and a short ending: nuovo and nuova have 0.8, del and della 0.75. */
static const double CLOSE_SPELLING = 0.7;

/* The same in a word of two letters, as function words often are: lo and la have 0.5. */
static const double SOME_SPELLING = 0.5;

/* A language's genders have nouns in like numbers, so neither form is over five times as common. */
static const double SOME_FREQUENCY = 0.2;

/* Spelling and frequency count 1 in a score. Many unrelated function words are alike in grammar. */
static const double GRAMMAR_WEIGHT = 0.5;

/* Less is left when a homograph of either word is all that fits. */
static const double SAME_GRAMMAR = 0.6;

/* Letters in the same order, where the stem changes: cher and chère have 0.67. */
static const double MOST_LETTERS = 0.65;

/* A function word this many times rarer than another hides nothing of it: Italian alli, alle. */
enum { NEGLIGIBLE = 20 };

/* Two words that may be each other's missing half. */
typedef struct {
    uint32_t word, other;
    bool function_words;
    bool opposed; /* the corpus shows that they go with different values */
    double spelling, grammar, frequency;
} likeness;

typedef struct {
    uint32_t word, other; /* the first lacks a value */
    size_t order;         /* of their ranks, to break ties */
    bool variant;         /* it is another form of the second, and not its missing half */
    double score;
} match;

typedef struct {
    gv_word_groups *groups;
    uint32_t candidates[2 * MOST_CANDIDATES];
    size_t candidate_count;
    match *matches;
    size_t count, capacity;
} matcher;

static void discount_words_that_hide_nothing(gv_word_groups *groups) {
    const int64_t *counts = groups->readings->words.counts;
    for (gv_grouped_word *word = groups->of; word < groups->of + groups->count; word++)
        if (word->word_class == GV_CLOSED_CLASS && word->values)
            word->group_values = word->values;
    for (uint32_t word = 0; word < groups->count; word++) {
        uint32_t leader = gv_word_groups_leader(groups, word);
        /* Italian l' goes with both genders, and is no counterpart of la. */
        bool unmarked = !(groups->values & ~groups->of[word].values);
        if (counts[word] >= counts[leader] / NEGLIGIBLE && !unmarked)
            groups->of[leader].group_values |= groups->of[word].values;
    }
}

static bool find_candidates(matcher *self, gv_error *error) {
    gv_word_groups *groups = self->groups;
    size_t count = 0, taken[2] = {0};
    uint32_t *ranking =
        gv_vocabulary_ranking(&groups->readings->words, 0, &count, groups->readings->cancel, error);
    if (!ranking)
        return false;
    for (size_t i = 0; i < count; i++) {
        const gv_grouped_word *word = &groups->of[ranking[i]];
        bool partial = gv_word_groups_partial(groups, ranking[i]);
        bool wanted = word->values && !gv_is_contraction(groups, ranking[i]) &&
                      (!partial || word->skewed || word->word_class == GV_CLOSED_CLASS);
        if (wanted && taken[partial]++ < MOST_CANDIDATES)
            self->candidates[self->candidate_count++] = ranking[i];
    }
    free(ranking);
    return true;
}

static double shared_spelling(gv_str a, gv_str b) {
    size_t shared = gv_letter_count(gv_shared_beginning(a, b));
    return shared ? 2.0 * (double)shared / (double)(gv_letter_count(a) + gv_letter_count(b)) : 0;
}

static bool are_personal(const gv_word_groups *groups, const likeness *pair) {
    return gv_readings_summary(groups->readings, pair->word).personal &&
           gv_readings_summary(groups->readings, pair->other).personal;
}

/* The genders of an article or a personal pronoun often have little or no spelling in common. */
static bool may_be_suppletive(gv_word_groups *groups, const likeness *pair) {
    return are_personal(groups, pair) || (pair->opposed && pair->spelling > 0) ||
           (gv_is_article(groups, pair->word) && gv_is_article(groups, pair->other));
}

static bool are_counterparts(gv_word_groups *groups, const likeness *pair) {
    uint32_t word = pair->word, other = pair->other;
    bool function_words = pair->function_words && pair->grammar > 0;
    bool opposed = pair->opposed &&
                   (pair->grammar > 0 || !groups->of[word].listed || !groups->of[other].listed);
    if (!gv_word_groups_partial(groups, other) || !(function_words || opposed))
        return false;
    if (pair->spelling >= (function_words ? SOME_SPELLING : CLOSE_SPELLING))
        return true;
    if (pair->frequency < SOME_FREQUENCY)
        return false;
    double letters = pair->spelling > 0 ? gv_shared_letters(gv_word_groups_form(groups, word),
                                                            gv_word_groups_form(groups, other))
                                        : 0;
    if (function_words)
        return letters >= SOME_SPELLING || may_be_suppletive(groups, pair);
    return letters >= MOST_LETTERS && !gv_group_of(groups, word)->mixed &&
           !gv_group_of(groups, other)->mixed;
}

/* Whether the first may be another form of the second, if it finds no counterpart. */
static bool is_variant(const gv_word_groups *groups, const likeness *pair) {
    const gv_grouped_word *a = &groups->of[pair->word], *b = &groups->of[pair->other];
    return b->listed && (pair->function_words || a->skewed) &&
           ((pair->grammar > 0 && pair->spelling >= CLOSE_SPELLING) ||
            (pair->grammar >= SAME_GRAMMAR && are_personal(groups, pair)) ||
            (a->lemma == b->lemma && gv_word_groups_akin(groups, pair->word, pair->other)));
}

static bool add_match(matcher *self, const likeness *pair, bool variant, gv_error *error) {
    if (!GV_RESERVE(self->matches, self->capacity, self->count + 1, error))
        return false;
    /* A variant may be of any frequency, and among equals it joins the commonest word. */
    double score = pair->spelling + (variant ? GRAMMAR_WEIGHT * (pair->grammar > 0)
                                             : GRAMMAR_WEIGHT * pair->grammar + pair->frequency);
    self->matches[self->count] = (match){pair->word, pair->other, self->count, variant, score};
    self->count++;
    return true;
}

static bool consider(matcher *self, uint32_t word, uint32_t other, gv_error *error) {
    gv_word_groups *groups = self->groups;
    const gv_grouped_word *a = &groups->of[word], *b = &groups->of[other];
    const gv_grouped_word *group = gv_group_of(groups, word), *others = gv_group_of(groups, other);
    if (!(others->group_values & ~group->group_values & groups->values))
        return true;
    likeness pair = {word, other,
                     a->word_class == GV_CLOSED_CLASS && b->word_class == GV_CLOSED_CLASS,
                     a->skewed && b->skewed && !(a->values & b->values),
                     .spelling = shared_spelling(gv_word_groups_form(groups, word),
                                                 gv_word_groups_form(groups, other))};
    if (!pair.function_words && pair.spelling == 0)
        return true;
    double counts[] = {(double)group->group_count + 1, (double)others->group_count + 1};
    pair.frequency = fmin(counts[0], counts[1]) / fmax(counts[0], counts[1]);
    pair.grammar = gv_readings_shared_grammar(groups->readings, word, other);
    return (!are_counterparts(groups, &pair) || add_match(self, &pair, false, error)) &&
           (!is_variant(groups, &pair) || add_match(self, &pair, true, error));
}

static int compare_matches(const void *left, const void *right) {
    const match *a = left, *b = right;
    if (a->variant != b->variant)
        return a->variant ? 1 : -1;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void merge_matches(matcher *self) {
    gv_word_groups *groups = self->groups;
    for (const match *next = self->matches; next < self->matches + self->count; next++)
        if (gv_word_groups_partial(groups, next->word) &&
            (next->variant ? !gv_group_of(groups, next->word)->mixed
                           : gv_word_groups_partial(groups, next->other)))
            gv_word_groups_complete(groups, next->word, next->other, GV_LINKED_BY_LIKENESS);
}

bool gv_group_counterparts(gv_word_groups *groups, gv_error *error) {
    const gv_cancel *cancel = groups->readings->cancel;
    matcher self = {.groups = groups};
    discount_words_that_hide_nothing(groups);
    bool ok = find_candidates(&self, error);
    for (size_t i = 0; ok && i < self.candidate_count; i++) {
        if (!gv_word_groups_partial(groups, self.candidates[i]))
            continue;
        for (size_t j = 0; ok && j < self.candidate_count; j++)
            ok = (j % PAIRS_BETWEEN_CHECKS || gv_proceed(cancel, error)) &&
                 consider(&self, self.candidates[i], self.candidates[j], error);
    }
    if (ok && self.matches &&
        (ok = gv_sort(self.matches, self.count, sizeof *self.matches, compare_matches, cancel,
                      error)))
        merge_matches(&self);
    free(self.matches);
    return ok;
}
