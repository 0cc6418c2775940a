#include "morphology/alternations.h"

#include <math.h>

#include "base/sort.h"
#include "morphology/affix_pairs.h"
#include "morphology/spelling.h"

enum { CONTEXT_LETTERS = 3 }; /* a derivational suffix is seldom longer */

/* What a shorter context says counts as this many pairs of a longer one. */
static const double PRIOR_PAIRS = 2;

/* Of being right. A contrast in the corpus is some ten times likelier in a right pair. */
static const double GOOD_CHANCE = 0.5, SOME_CHANCE = 0.1;

/* Long stems seldom meet by accident, while the precedents are mostly common and short words. */
enum { LONG_STEM_LETTERS = 5 };
static const double CHANCE_FOR_LONG_STEM = 0.3;

/* A form this many times rarer than another is as likely a slip or a name: French ilse, ils. */
enum { SLIP_RATIO = 200 };

/* An alternation, and the letters of the stem that are next to it. */
typedef struct {
    uint32_t alternation;
    char letters[4 * CONTEXT_LETTERS];
} context;

/* The known pairs of a context. */
typedef struct {
    uint32_t right, all;
    uint32_t agreeing[2]; /* those of `all` whose first word agrees, and whose second does */
    uint32_t half_known, half_agreeing; /* pairs with one known word; those in which it agrees */
} precedents;

typedef struct {
    uint32_t words[2];
    gv_str forms[2];
    double chance;
} guess;

typedef struct {
    gv_word_groups *groups;
    const gv_neighbours *neighbours;
    gv_string_table contexts;
    precedents *precedents;    /* by context */
    gv_string_table plausible; /* the pairs with some chance, as their two words */
    guess *guesses;
    size_t precedent_capacity, guess_count, guess_capacity;
} guesser;

/* False if the stem has fewer letters. */
static bool context_of(const gv_affix_pair *pair, size_t letters, context *found) {
    gv_str stem = pair->stem;
    size_t size = 0;
    for (; letters && size < gv_min_size(stem.size, sizeof found->letters);)
        letters -= (size++, gv_is_letter_boundary(stem, pair->prefixed ? size : stem.size - size));
    *found = (context){.alternation = pair->alternation};
    memcpy(found->letters, stem.data + (pair->prefixed ? 0 : stem.size - size), size);
    return letters == 0;
}

static bool is_known(const gv_grouped_word *word) {
    return word->lemma != GV_NO_ID;
}

/* Whether the lexicon tags them as one word's two genders, and only their lemmas differ. */
static bool are_complements(const gv_word_groups *groups, const uint32_t words[2]) {
    const gv_grouped_word *a = &groups->of[words[0]], *b = &groups->of[words[1]];
    return a->listed && b->listed && !(a->values & b->values) &&
           gv_readings_shared_grammar(groups->readings, words[0], words[1]) > 0;
}

static bool add_precedent(guesser *self, const gv_affix_pair *pair, gv_error *error) {
    gv_word_groups *groups = self->groups;
    const gv_grouped_word *a = &groups->of[pair->words[0]], *b = &groups->of[pair->words[1]];
    bool right = gv_group_of(groups, pair->words[0]) == gv_group_of(groups, pair->words[1]);
    if ((!is_known(a) && !is_known(b)) || (!right && are_complements(groups, pair->words)))
        return true;
    context key;
    for (size_t letters = 0; letters <= CONTEXT_LETTERS && context_of(pair, letters, &key);
         letters++) {
        size_t known = self->contexts.count;
        uint32_t id;
        if (!GV_RESERVE(self->precedents, self->precedent_capacity, known + 1, error) ||
            !gv_string_table_add(&self->contexts, GV_KEY(key), &id, error))
            return false;
        precedents *seen = &self->precedents[id];
        if (id == known)
            *seen = (precedents){0};
        if (is_known(a) != is_known(b)) {
            seen->half_known++;
            seen->half_agreeing += a->listed || b->listed;
            continue;
        }
        seen->right += right;
        seen->all++;
        seen->agreeing[0] += right || a->listed;
        seen->agreeing[1] += right || b->listed;
    }
    return true;
}

static double refine(double estimate, uint32_t hits, uint32_t tries) {
    return (hits + PRIOR_PAIRS * estimate) / (tries + PRIOR_PAIRS);
}

static double chance_of(const guesser *self, const gv_affix_pair *pair) {
    double right = 0, agrees = 0, right_if_agrees[2] = {0};
    context key;
    for (size_t letters = 0; letters <= CONTEXT_LETTERS && context_of(pair, letters, &key);
         letters++) {
        uint32_t id = gv_string_table_find(&self->contexts, GV_KEY(key));
        if (id == GV_NO_ID)
            break;
        const precedents *seen = &self->precedents[id];
        right = refine(right, seen->right, seen->all);
        agrees = refine(agrees, seen->half_agreeing, seen->half_known);
        for (size_t side = 0; side < 2; side++)
            right_if_agrees[side] =
                refine(right_if_agrees[side], seen->right, seen->agreeing[side]);
    }
    for (size_t side = 0; side < 2; side++)
        if (self->groups->of[pair->words[side]].values)
            return right_if_agrees[side];
    /* A small treebank has few whole pairs, but shows that words in -oso are adjectives. */
    return fmax(right, agrees * fmin(right_if_agrees[0], right_if_agrees[1]));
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
    if (!is_known(word) || word->listed)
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
        return are_complements(groups, words);
    return gv_letter_count(pair->stem) >= GV_STEM_LETTERS &&
           !rules_out(groups, words[0], words[1]) && !rules_out(groups, words[1], words[0]);
}

/* A lexicon with no counts lists all of a word's readings, so that only a skew can overrule it. */
static bool may_agree(const gv_grouped_word *word) {
    return !is_known(word) || word->counted || word->values;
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
    if (gv_group_of(groups, words[0]) == gv_group_of(groups, words[1]))
        return true;
    double chance = chance_of(self, pair);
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
    gv_affix_pairs pairs = {0};
    bool ok = gv_affix_pairs_find(&pairs, groups, error);
    for (size_t i = 0; ok && i < pairs.count; i++)
        ok = gv_proceed_at(cancel, i, error) && add_precedent(&self, &pairs.list[i], error);
    for (size_t i = 0; ok && i < pairs.count; i++)
        ok = gv_proceed_at(cancel, i, error) && add_guess(&self, &pairs.list[i], error);
    free(pairs.list);
    ok = ok && (!self.guesses || gv_sort(self.guesses, self.guess_count, sizeof *self.guesses,
                                         compare_guesses, cancel, error));
    for (size_t i = 0; ok && i < self.guess_count; i++) {
        const uint32_t *words = self.guesses[i].words;
        if (holds_together(&self, words))
            gv_word_groups_complete(groups, words[0], words[1], GV_LINKED_BY_ALTERNATION);
        ok = gv_proceed_at(cancel, i, error);
    }
    gv_string_table_free(&self.contexts);
    gv_string_table_free(&self.plausible);
    free(self.precedents);
    free(self.guesses);
    return ok;
}
