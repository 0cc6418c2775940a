#include "morphology/counterparts.h"

#include <math.h>

#include "morphology/alternations.h"

/* A shared stem and a short ending: nuovo and nuova have 0.8, del and della 0.75. */
static const double CLOSE_SPELLING = 0.7;

/* The same in a word of two letters, as function words often are: lo and la have 0.5. */
static const double SOME_SPELLING = 0.5;

/*
 * The likeness of neighbours that stands in for shared grammar, where the lexicon gives none. Less
 * will do for words that are spelt closely, and that the corpus shows to be gendered.
 */
static const double CLOSE_USE = 0.8, SOME_USE = 0.6;

/* Of all tokens. At most 500 groups are this common: few enough to match with no spelling in
 * common. */
static const double COMMON_SHARE = 0.002;

/* Such a pair shares one category in four, as each form may also be a pronoun or another case. */
static const double SOME_GRAMMAR = 0.25;

/* And neither is over five times as common, since a language's genders have nouns in like numbers.
 */
static const double SOME_FREQUENCY = 0.2;

/*
 * Spelling counts 1 in a score. Many unrelated function words are alike in grammar and frequency,
 * so those count less. Use counts most, as it alone tells apart words that the lexicon tags alike.
 */
static const double GRAMMAR_WEIGHT = 0.5, FREQUENCY_WEIGHT = 0.5, USE_WEIGHT = 2;

typedef struct {
    uint32_t seeker, counterpart; /* candidates; the seeker is gendered */
    bool mutual;                  /* so is the counterpart */
    bool variant; /* they are alike enough to merge even if the counterpart lacks no gender */
    double score;
} match;

typedef struct {
    gv_word_groups *groups;
    const gv_corpus_evidence *evidence;
    gv_merge_candidates candidates;
    gv_vocabulary alternations;
    match *matches;
    size_t count, capacity;
} matcher;

typedef struct {
    double spelling, grammar, frequency, use;
    bool common; /* both are among the language's commonest words */
} likeness;

/* Whether two gendered groups are alike enough to be one word in two genders. */
static bool are_counterparts(const gv_group_entry *own, const gv_group_entry *other,
                             likeness alike) {
    if (own->skewed && other->skewed && alike.spelling >= CLOSE_SPELLING &&
        (alike.grammar > 0 || alike.use >= SOME_USE))
        return true;
    if (!own->function_word || !other->function_word)
        return false;
    if (alike.spelling >= SOME_SPELLING)
        return alike.grammar > 0 || alike.use >= CLOSE_USE;
    return alike.common && alike.grammar >= SOME_GRAMMAR && alike.frequency >= SOME_FREQUENCY;
}

/* Whether a gendered group is one more spelling of the other, as un' is of una. */
static bool is_variant(const gv_group_entry *own, const gv_group_entry *other, likeness alike) {
    return alike.grammar > 0 && alike.spelling >= CLOSE_SPELLING &&
           (own->skewed || (own->function_word && other->function_word));
}

static likeness compare(const matcher *self, const gv_merge_candidate *a,
                        const gv_merge_candidate *b) {
    double own = (double)self->groups->of[a->leader].count + 1;
    double other = (double)self->groups->of[b->leader].count + 1;
    return (likeness){
        gv_merge_candidates_shared_spelling(a, b), gv_merge_candidates_shared_grammar(a, b),
        fmin(own, other) / fmax(own, other),
        self->evidence ? gv_corpus_evidence_likeness(self->evidence, a->leader, b->leader) : 0,
        fmin(own, other) >= COMMON_SHARE * (double)self->groups->readings->words.total};
}

static bool consider(matcher *self, uint32_t seeker, uint32_t counterpart, gv_error *error) {
    const gv_merge_candidate *a = &self->candidates.list[seeker],
                             *b = &self->candidates.list[counterpart];
    const gv_group_entry *own = &self->groups->of[a->leader], *other = &self->groups->of[b->leader];
    if (!(other->genders & ~own->genders))
        return true;
    bool mutual = gv_word_groups_gendered(self->groups, b->leader);
    bool regular =
        mutual && gv_alternations_relate(&self->alternations, a->spellings[0], b->spellings[0]);
    if (!regular && !own->skewed && !own->function_word)
        return true;
    likeness alike = compare(self, a, b);
    bool variant = is_variant(own, other, alike);
    if (!regular && !variant && !(mutual && are_counterparts(own, other, alike)))
        return true;
    if (!GV_RESERVE(self->matches, self->capacity, self->count + 1, error))
        return false;
    double score = alike.spelling + GRAMMAR_WEIGHT * alike.grammar +
                   FREQUENCY_WEIGHT * alike.frequency + USE_WEIGHT * alike.use;
    self->matches[self->count++] = (match){seeker, counterpart, mutual, variant, score};
    return true;
}

static int compare_matches(const void *left, const void *right) {
    const match *a = left, *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->seeker != b->seeker)
        return a->seeker < b->seeker ? -1 : 1;
    return (a->counterpart > b->counterpart) - (a->counterpart < b->counterpart);
}

/* Takes the matches between gendered groups, or else those with the others, best first. */
static void merge_matches(matcher *self, bool mutual) {
    gv_word_groups *groups = self->groups;
    for (const match *next = self->matches; next < self->matches + self->count; next++) {
        uint32_t seeker = self->candidates.list[next->seeker].leader;
        uint32_t counterpart = self->candidates.list[next->counterpart].leader;
        uint32_t own = gv_word_groups_leader(groups, seeker);
        uint32_t other = gv_word_groups_leader(groups, counterpart);
        if (next->mutual != mutual || own == other || !gv_word_groups_gendered(groups, own))
            continue;
        if (gv_word_groups_gendered(groups, other)
                ? !(groups->of[other].genders & ~groups->of[own].genders)
                : !next->variant)
            continue;
        gv_word_groups_merge(groups, own, other);
    }
}

bool gv_match_counterparts(gv_word_groups *groups, const gv_corpus_evidence *evidence,
                           const gv_cancel *cancel, gv_error *error) {
    matcher self = {groups, .evidence = evidence};
    const gv_merge_candidates *candidates = &self.candidates;
    bool ok = gv_merge_candidates_find(&self.candidates, groups, error) &&
              gv_alternations_learn(&self.alternations, groups->readings, cancel, error);
    for (uint32_t seeker = 0; ok && seeker < candidates->count; seeker++) {
        if (!gv_word_groups_gendered(groups, candidates->list[seeker].leader))
            continue;
        ok = gv_proceed(cancel, error);
        for (uint32_t counterpart = 0; ok && counterpart < candidates->count; counterpart++)
            ok = consider(&self, seeker, counterpart, error);
    }
    if (ok && self.matches) {
        qsort(self.matches, self.count, sizeof *self.matches, compare_matches);
        merge_matches(&self, true);
        merge_matches(&self, false);
    }
    gv_merge_candidates_free(&self.candidates);
    gv_vocabulary_free(&self.alternations);
    free(self.matches);
    return ok;
}
