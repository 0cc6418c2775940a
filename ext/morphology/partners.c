#include "morphology/partners.h"

#include <math.h>

/* Levels of likeness, each on a scale from 0 to 1. */
static const double CLOSE_SPELLING = 0.7, SOME_SPELLING = 0.5;
static const double CLOSE_USE = 0.9, SOME_USE = 0.6;
static const double SOME_FREQUENCY = 0.1;

/* How far each kind of likeness counts, beside spelling. */
static const double GRAMMAR_WEIGHT = 0.5, FREQUENCY_WEIGHT = 0.5, USE_WEIGHT = 2;

typedef struct {
    uint32_t seeker, partner; /* contenders; the seeker is lopsided */
    bool mutual;              /* so is the partner */
    bool variant; /* they are alike enough to merge even if the partner lacks no gender */
    double score;
} match;

typedef struct {
    gv_word_groups *groups;
    const gv_usage *usage;
    gv_contenders contenders;
    match *matches;
    size_t count, capacity;
} matcher;

/* Adds the two as a match if they are alike enough to be one word in two genders. */
static bool consider(matcher *self, uint32_t seeker, uint32_t partner, gv_error *error) {
    const gv_contender *a = &self->contenders.list[seeker], *b = &self->contenders.list[partner];
    const gv_group_entry *own = &self->groups->of[a->leader], *other = &self->groups->of[b->leader];
    if (other->genders && !(other->genders & ~own->genders))
        return true;
    double grammar = gv_contenders_shared_grammar(a, b);
    if (grammar == 0 && !self->usage)
        return true;
    double spelling = gv_contenders_shared_spelling(a, b);
    double use = self->usage ? gv_usage_likeness(self->usage, a->leader, b->leader) : 0;
    double frequency = (fmin((double)own->count, (double)other->count) + 1) /
                       (fmax((double)own->count, (double)other->count) + 1);
    bool mutual = gv_word_groups_lopsided(self->groups, b->leader);
    bool variant = grammar > 0 && ((other->genders && spelling >= CLOSE_SPELLING) ||
                                   (use >= SOME_USE && spelling >= SOME_SPELLING));
    bool function_words = own->function_word && other->function_word && grammar > 0 &&
                          (spelling >= SOME_SPELLING || frequency >= SOME_FREQUENCY);
    if (!variant && !(mutual && (function_words || spelling >= CLOSE_SPELLING || use >= CLOSE_USE)))
        return true;
    if (!GV_RESERVE(self->matches, self->capacity, self->count + 1, error))
        return false;
    self->matches[self->count++] = (match){seeker, partner, mutual, variant,
                                           spelling + GRAMMAR_WEIGHT * grammar +
                                               FREQUENCY_WEIGHT * frequency + USE_WEIGHT * use};
    return true;
}

static int compare_matches(const void *left, const void *right) {
    const match *a = left, *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->seeker != b->seeker)
        return a->seeker < b->seeker ? -1 : 1;
    return (a->partner > b->partner) - (a->partner < b->partner);
}

/* Takes the matches between lopsided groups, or else those with even ones, best first. */
static void merge_matches(matcher *self, bool mutual) {
    gv_word_groups *groups = self->groups;
    for (const match *next = self->matches; next < self->matches + self->count; next++) {
        uint32_t seeker = self->contenders.list[next->seeker].leader;
        uint32_t partner = self->contenders.list[next->partner].leader;
        uint32_t own = gv_word_groups_leader(groups, seeker);
        uint32_t other = gv_word_groups_leader(groups, partner);
        if (next->mutual != mutual || own == other || !gv_word_groups_lopsided(groups, own))
            continue;
        if (gv_word_groups_lopsided(groups, other)
                ? !(groups->of[other].genders & ~groups->of[own].genders)
                : !next->variant)
            continue;
        if (!groups->of[other].genders) /* it goes with every gender */
            groups->of[other].genders = groups->genders;
        gv_word_groups_merge(groups, own, other);
    }
}

bool gv_match_partners(gv_word_groups *groups, const gv_usage *usage, const gv_cancel *cancel,
                       gv_error *error) {
    matcher self = {groups, .usage = usage};
    const gv_contenders *contenders = &self.contenders;
    bool ok = gv_contenders_find(&self.contenders, groups, error);
    for (uint32_t seeker = 0; ok && seeker < contenders->count; seeker++) {
        if (!gv_word_groups_lopsided(groups, contenders->list[seeker].leader))
            continue;
        ok = gv_proceed(cancel, error);
        for (uint32_t partner = 0; ok && partner < contenders->count; partner++)
            ok = consider(&self, seeker, partner, error);
    }
    if (ok && self.matches) {
        qsort(self.matches, self.count, sizeof *self.matches, compare_matches);
        merge_matches(&self, true);
        merge_matches(&self, false);
    }
    gv_contenders_free(&self.contenders);
    free(self.matches);
    return ok;
}
