#include "morphology/alternations.h"

#include "base/sort.h"
#include "morphology/precedents.h"
#include "morphology/spelling.h"

/* Of being right. A contrast in the corpus is some ten times likelier in a right pair. */
static const double GOOD_CHANCE = 0.5, SOME_CHANCE = 0.1;

/* Long stems seldom meet by accident, while the precedents are mostly common and short words. */
enum { LONG_STEM_LETTERS = 5 };
static const double CHANCE_FOR_LONG_STEM = 0.3;

/* A form this many times rarer than another is as likely a slip or a name: French ilse, ils. */
enum { SLIP_RATIO = 200 };

typedef struct {
    uint32_t words[2];
    gv_str forms[2];
    double chance;
} guess;

typedef struct {
    gv_word_groups *groups;
    const gv_neighbours *neighbours;
    gv_precedents precedents;
    gv_string_table plausible; /* the pairs with some chance, as their two words */
    gv_affix_pair *apart;      /* the pairs that are not yet in one group */
    guess *guesses;
    size_t apart_count, apart_capacity, guess_count, guess_capacity;
} guesser;

static bool note_pair(void *state, const gv_affix_pair *pair, gv_error *error) {
    guesser *self = state;
    if (!gv_precedents_add(&self->precedents, self->groups, pair, error))
        return false;
    if (gv_group_of(self->groups, pair->words[0]) == gv_group_of(self->groups, pair->words[1]))
        return true;
    if (!GV_RESERVE(self->apart, self->apart_capacity, self->apart_count + 1, error))
        return false;
    self->apart[self->apart_count++] = *pair;
    return true;
}

/* Whether what the lexicon says of a word is against its pairing with the other. */
static bool rules_out(gv_word_groups *groups, uint32_t id, uint32_t other_id) {
    const gv_grouped_word *word = &groups->of[id], *other = &groups->of[other_id];
    const int64_t *counts = groups->readings->words.counts;
    if (word->particle)
        return true;
    if (!other->values && counts[other_id] < counts[id] / SLIP_RATIO)
        return true;
    if (word->word_class == GV_CLOSED_CLASS)
        return !word->listed || !(other->skewed || gv_word_groups_partial(groups, id));
    if (!gv_is_known(word) || word->listed)
        return false;
    /* A treebank may have seen French étranger only as a noun, and étrangère needs it. */
    bool in_need =
        gv_word_groups_partial(groups, other_id) &&
        (other->skewed || (other->listed && other->word_class != GV_CLOSED_CLASS && word->counted));
    return !in_need;
}

static bool is_possible(gv_word_groups *groups, const gv_affix_pair *pair) {
    const uint32_t *words = pair->words;
    if (groups->of[words[0]].listed && groups->of[words[1]].listed)
        return gv_are_complements(groups, words);
    return gv_letter_count(pair->stem) >= GV_STEM_LETTERS &&
           !rules_out(groups, words[0], words[1]) && !rules_out(groups, words[1], words[0]);
}

/* A lexicon with no counts lists all of a word's readings, so that only a skew can overrule it. */
static bool may_agree(const gv_grouped_word *word) {
    return !gv_is_known(word) || word->counted || word->values;
}

static bool shows_in_corpus(const guesser *self, const gv_affix_pair *pair) {
    const gv_grouped_word *a = &self->groups->of[pair->words[0]];
    const gv_grouped_word *b = &self->groups->of[pair->words[1]];
    bool both_agree = a->values && b->values && (a->skewed || b->skewed);
    return (gv_letter_count(pair->stem) >= GV_STEM_LETTERS || both_agree) && may_agree(a) &&
           may_agree(b) && gv_neighbours_contrast(self->neighbours, pair->words[0], pair->words[1]);
}

static bool add_guess(guesser *self, const gv_affix_pair *pair, gv_error *error) {
    gv_word_groups *groups = self->groups;
    const uint32_t *words = pair->words;
    double chance = gv_precedents_chance(&self->precedents, groups, pair);
    uint32_t id;
    if (chance < SOME_CHANCE)
        return true;
    if (!gv_string_table_add(&self->plausible, GV_KEY(pair->words), &id, error))
        return false;
    double needed =
        gv_letter_count(pair->stem) >= LONG_STEM_LETTERS ? CHANCE_FOR_LONG_STEM : GOOD_CHANCE;
    if (!(chance >= needed && is_possible(groups, pair)) && !shows_in_corpus(self, pair))
        return true;
    if (!GV_RESERVE(self->guesses, self->guess_capacity, self->guess_count + 1, error))
        return false;
    self->guesses[self->guess_count++] =
        (guess){{words[0], words[1]},
                {gv_word_groups_form(groups, words[0]), gv_word_groups_form(groups, words[1])},
                chance};
    return true;
}

static int compare_guesses(const void *left, const void *right) {
    const guess *a = left, *b = right;
    if (a->chance != b->chance)
        return a->chance > b->chance ? -1 : 1;
    int order = gv_str_compare(a->forms[0], b->forms[0]);
    return order ? order : gv_str_compare(a->forms[1], b->forms[1]);
}

static bool is_plausible(const guesser *self, uint32_t word, uint32_t other) {
    uint32_t keys[2][2] = {{word, other}, {other, word}};
    return gv_string_table_find(&self->plausible, GV_KEY(keys[0])) != GV_NO_ID ||
           gv_string_table_find(&self->plausible, GV_KEY(keys[1])) != GV_NO_ID;
}

/* A chain of likely steps can lead far, so the two groups must fit as wholes. */
static bool holds_together(const guesser *self, const uint32_t words[2]) {
    uint32_t leaders[] = {gv_word_groups_leader(self->groups, words[0]),
                          gv_word_groups_leader(self->groups, words[1])};
    const gv_grouped_word *a = &self->groups->of[leaders[0]], *b = &self->groups->of[leaders[1]];
    return is_plausible(self, leaders[0], leaders[1]) &&
           (gv_letter_count(gv_shared_beginning(a->beginning, b->beginning)) >=
                GV_LEAST_STEM_LETTERS ||
            gv_letter_count(gv_shared_end(a->end, b->end)) >= GV_LEAST_STEM_LETTERS);
}

bool gv_group_by_alternations(gv_word_groups *groups, const gv_neighbours *neighbours,
                              gv_error *error) {
    const gv_cancel *cancel = groups->readings->cancel;
    guesser self = {groups, .neighbours = neighbours};
    bool ok = gv_affix_pairs_each(groups, note_pair, &self, error);
    for (size_t i = 0; ok && i < self.apart_count; i++)
        ok = gv_proceed_at(cancel, i, error) && add_guess(&self, &self.apart[i], error);
    free(self.apart);
    ok = ok && (!self.guesses || gv_sort(self.guesses, self.guess_count, sizeof *self.guesses,
                                         compare_guesses, cancel, error));
    for (size_t i = 0; ok && self.guesses && i < self.guess_count; i++) {
        const uint32_t *words = self.guesses[i].words;
        if (holds_together(&self, words))
            gv_word_groups_complete(groups, words[0], words[1], GV_LINKED_BY_ALTERNATION);
        ok = gv_proceed_at(cancel, i, error);
    }
    gv_precedents_free(&self.precedents);
    gv_string_table_free(&self.plausible);
    free(self.guesses);
    return ok;
}
