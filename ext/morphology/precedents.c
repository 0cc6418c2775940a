#include "morphology/precedents.h"

#include <math.h>

#include "morphology/spelling.h"

enum { CONTEXT_LETTERS = 3 }; /* a derivational suffix is seldom longer */

/* What a shorter context says counts as this many pairs of a longer one. */
static const double PRIOR_PAIRS = 2;

/* An alternation, and the letters of the stem that are next to it. */
typedef struct {
    uint32_t alternation;
    char letters[4 * CONTEXT_LETTERS];
} context;

/* The known pairs of a context. */
typedef struct gv_precedent_tally {
    uint32_t right, all;
    uint32_t agreeing[2]; /* those of `all` whose first word agrees, and whose second does */
    uint32_t half_known, half_agreeing; /* pairs with one known word; those in which it agrees */
} tally;

/* False if the stem has fewer letters. */
static bool context_of(const gv_affix_pair *pair, size_t letters, context *found) {
    gv_str stem = pair->stem;
    size_t size = 0;
    while (letters && size < gv_min_size(stem.size, sizeof found->letters)) {
        size++;
        letters -= gv_is_letter_boundary(stem, pair->prefixed ? size : stem.size - size);
    }
    *found = (context){.alternation = pair->alternation};
    memcpy(found->letters, stem.data + (pair->prefixed ? 0 : stem.size - size), size);
    return letters == 0;
}

bool gv_are_complements(const gv_word_groups *groups, const uint32_t words[2]) {
    const gv_grouped_word *a = &groups->of[words[0]], *b = &groups->of[words[1]];
    return a->listed && b->listed && !(a->values & b->values) &&
           gv_readings_shared_grammar(groups->readings, words[0], words[1]) > 0;
}

bool gv_precedents_add(gv_precedents *self, gv_word_groups *groups, const gv_affix_pair *pair,
                       gv_error *error) {
    const gv_grouped_word *a = &groups->of[pair->words[0]], *b = &groups->of[pair->words[1]];
    bool right = gv_group_of(groups, pair->words[0]) == gv_group_of(groups, pair->words[1]);
    if ((!gv_is_known(a) && !gv_is_known(b)) || (!right && gv_are_complements(groups, pair->words)))
        return true;
    context key;
    for (size_t letters = 0; letters <= CONTEXT_LETTERS && context_of(pair, letters, &key);
         letters++) {
        size_t known = self->contexts.count;
        uint32_t id;
        if (!GV_RESERVE(self->tallies, self->capacity, known + 1, error) ||
            !gv_string_table_add(&self->contexts, GV_KEY(key), &id, error))
            return false;
        tally *seen = &self->tallies[id];
        if (id == known)
            *seen = (tally){0};
        if (gv_is_known(a) != gv_is_known(b)) {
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

double gv_precedents_chance(const gv_precedents *self, const gv_word_groups *groups,
                            const gv_affix_pair *pair) {
    double right = 0, agrees = 0, right_if_agrees[2] = {0};
    context key;
    for (size_t letters = 0; letters <= CONTEXT_LETTERS && context_of(pair, letters, &key);
         letters++) {
        uint32_t id = gv_string_table_find(&self->contexts, GV_KEY(key));
        if (id == GV_NO_ID)
            break;
        const tally *seen = &self->tallies[id];
        right = refine(right, seen->right, seen->all);
        agrees = refine(agrees, seen->half_agreeing, seen->half_known);
        for (size_t side = 0; side < 2; side++)
            right_if_agrees[side] =
                refine(right_if_agrees[side], seen->right, seen->agreeing[side]);
    }
    for (size_t side = 0; side < 2; side++)
        if (groups->of[pair->words[side]].values)
            return right_if_agrees[side];
    /* A small treebank has few whole pairs, but shows that words in -oso are adjectives. */
    return fmax(right, agrees * fmin(right_if_agrees[0], right_if_agrees[1]));
}

void gv_precedents_free(gv_precedents *self) {
    gv_string_table_free(&self->contexts);
    free(self->tallies);
}
