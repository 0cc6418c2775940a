#include "morphology/corpus_evidence.h"

#include "morphology/nouns.h"
#include "morphology/skew.h"
#include "text/fold.h"

/* All of one gender in two, this many nouns give a G² of 28: a clear skew. */
enum { ENOUGH_NOUNS = 20 };

/*
 * The G² at which a skew is believed. Chance reaches the first in one word of 100,000. It takes the
 * second to overrule a lexicon that calls the word a noun.
 */
static const double CLEAR_SKEW = 19.5, OVERWHELMING_SKEW = 60;

/* A value is avoided under this much of its share. Not 0: some neighbours are not the word's noun.
 */
static const double AVOIDED_SHARE = 0.3;

/* Two words contrast at this G². Chance reaches it in 3% of pairs with two genders. */
static const double CONTRAST = 5;

/* Common words reach it with any small difference, so most of their nouns must differ too. */
static const double MOST_OVERLAP = 0.5;

/*
 * A noun stands after the word or before it. It is one of those given, or another form of one.
 * Those are counted apart, since Dutch de avoids the neuter in the singular only.
 */
enum { NOUN_AFTER = 0, NOUN_BEFORE = 1, OTHER_FORM = 2, PLACES = 4 };

/* A place with this many times fewer nouns than its twin says little: Italian l' before plurals. */
enum { MINOR_PLACE = 3 };

typedef struct {
    gv_value_set value; /* one for a noun to learn from, else none */
    bool other_form;
} teacher;

typedef struct {
    gv_word_groups *groups;
    gv_tokenizer *tokenizer;
    gv_neighbours *neighbours;
    teacher *nouns; /* by word */
    int64_t all[PLACES][GV_MAX_VALUES];
    gv_string_table seen; /* a word, a noun and a side */
    uint64_t steps;
} learner;

static bool given_value(const gv_readings *readings, const gv_noun_set *nouns, uint32_t word,
                        gv_value_set *value, gv_error *error) {
    uint32_t noun = gv_string_table_find(&nouns->words, readings->words.words.strings[word]);
    if (noun == GV_NO_ID ||
        gv_agreement_find(&readings->feature, nouns->labels.strings[nouns->genders[noun]], value,
                          error))
        return true;
    gv_error_prefix(error, "option 'nouns'");
    return false;
}

/* gv_nouns lists no plurals, but they have the gender of their singular. */
static bool add_other_forms(learner *self, gv_error *error) {
    const gv_word_groups *groups = self->groups;
    gv_value_set *of_lemma = gv_alloc(groups->readings->lemmas.count, sizeof *of_lemma, error);
    if (!of_lemma)
        return false;
    for (uint32_t word = 0; word < groups->count; word++)
        if (groups->of[word].lemma != GV_NO_ID)
            of_lemma[groups->of[word].lemma] |= self->nouns[word].value;
    for (uint32_t word = 0; word < groups->count; word++) {
        gv_word_summary summary = gv_readings_summary(groups->readings, word);
        if (!self->nouns[word].value && summary.noun && !summary.other)
            self->nouns[word] = (teacher){of_lemma[groups->of[word].lemma], .other_form = true};
    }
    free(of_lemma);
    return true;
}

static bool find_nouns(learner *self, const gv_noun_set *nouns, gv_error *error) {
    const gv_readings *readings = self->groups->readings;
    for (uint32_t word = 0; word < self->groups->count; word++) {
        if (!nouns)
            self->nouns[word].value = gv_noun_value(readings, word);
        else if (!given_value(readings, nouns, word, &self->nouns[word].value, error))
            return false;
    }
    if (gv_feature_is_gender(readings->feature.name) && !add_other_forms(self, error))
        return false;
    for (uint32_t word = 0; word < self->groups->count; word++) {
        gv_value_set *value = &self->nouns[word].value;
        if (gv_value_set_size(*value) == 1)
            self->neighbours->width =
                gv_max_size(self->neighbours->width, (size_t)__builtin_ctzll(*value) + 1);
        else
            *value = 0;
    }
    return true;
}

static uint32_t *nouns_beside(const gv_neighbours *neighbours, uint32_t word, size_t place) {
    return neighbours->counts + (PLACES * (size_t)word + place) * neighbours->width;
}

static bool note(learner *self, uint32_t word, uint32_t noun, uint32_t side, gv_error *error) {
    if (!self->nouns[noun].value)
        return true;
    uint32_t key[] = {word, noun, side}, id;
    size_t known = self->seen.count, place = side + (self->nouns[noun].other_form ? OTHER_FORM : 0);
    if (!gv_string_table_add(&self->seen, GV_KEY(key), &id, error))
        return false;
    int bit = __builtin_ctzll(self->nouns[noun].value);
    nouns_beside(self->neighbours, word, place)[bit] += id == known;
    self->all[place][bit] += id == known;
    return true;
}

static bool learn_line(void *state, const gv_value *row, gv_error *error) {
    learner *self = state;
    const gv_readings *readings = self->groups->readings;
    gv_str token;
    if (!gv_proceed_at(readings->cancel, self->steps++, error) ||
        !gv_tokenizer_start(self->tokenizer, row[0].bytes, error))
        return false;
    for (uint32_t last = GV_NO_ID, word; gv_tokenizer_next(self->tokenizer, &token, error);
         last = word) {
        if (!gv_proceed_at(readings->cancel, self->steps++, error) ||
            !gv_find_word(&readings->words.words, token, &word, error))
            return false;
        if (last != GV_NO_ID && word != GV_NO_ID &&
            !(note(self, last, word, NOUN_AFTER, error) &&
              note(self, word, last, NOUN_BEFORE, error)))
            return false;
    }
    return !gv_failed(error);
}

static int64_t count_nouns(const gv_neighbours *neighbours, uint32_t word, size_t place) {
    int64_t total = 0;
    for (size_t bit = 0; bit < neighbours->width; bit++)
        total += nouns_beside(neighbours, word, place)[bit];
    return total;
}

/* Adds the values that a word avoids in one place, and gives how many nouns it has there. */
static int64_t weigh_place(const learner *self, uint32_t word, size_t place,
                           gv_value_set *avoided) {
    int64_t seen[GV_MAX_VALUES], total = count_nouns(self->neighbours, word, place);
    if (total < count_nouns(self->neighbours, word, place ^ OTHER_FORM) / MINOR_PLACE)
        return total;
    gv_skew skew = {seen, self->all[place], self->neighbours->width};
    for (size_t bit = 0; bit < skew.genders; bit++)
        seen[bit] = nouns_beside(self->neighbours, word, place)[bit];
    bool noun = self->groups->of[word].word_class == GV_NOUN_CLASS;
    if (gv_skew_score(skew) >= (noun ? OVERWHELMING_SKEW : CLEAR_SKEW))
        for (size_t bit = 0; bit < skew.genders; bit++)
            if ((double)seen[bit] < AVOIDED_SHARE * gv_skew_expected(skew, bit))
                *avoided |= (gv_value_set)1 << bit;
    return total;
}

static void weigh_word(learner *self, uint32_t id) {
    gv_grouped_word *word = &self->groups->of[id];
    gv_value_set avoided = 0, all = self->groups->values;
    int64_t nouns = 0;
    for (size_t place = 0; place < PLACES; place++)
        nouns += weigh_place(self, id, place, &avoided);
    word->skewed = (all & avoided) && (all & ~avoided);
    word->even = !word->skewed && nouns >= ENOUGH_NOUNS;
    if (!word->skewed)
        return;
    word->group_values = word->values = (word->values & ~avoided ? word->values : all) & ~avoided;
}

bool gv_weigh_corpus_evidence(gv_word_groups *groups, const gv_corpus_evidence *evidence,
                              gv_neighbours *neighbours, gv_error *error) {
    learner self = {groups, evidence->tokenizer, neighbours,
                    .nouns = gv_alloc(groups->count, sizeof *self.nouns, error)};
    bool ok = self.nouns && find_nouns(&self, evidence->nouns, error) &&
              (neighbours->counts = gv_alloc(PLACES * groups->count * neighbours->width,
                                             sizeof *neighbours->counts, error));
    if (!ok)
        gv_rows_close(evidence->text);
    ok = ok && gv_rows_each(evidence->text, learn_line, &self, error);
    for (uint32_t word = 0; ok && word < groups->count; word++) {
        weigh_word(&self, word);
        ok = gv_proceed_at(groups->readings->cancel, word, error);
    }
    free(self.nouns);
    gv_string_table_free(&self.seen);
    return ok;
}

/* From 0 to 1: how much two spreads over the values have in common. Neither is empty. */
static double overlap(const int64_t *a, const int64_t *b, size_t width) {
    double totals[2] = {0}, shared = 0;
    for (size_t bit = 0; bit < width; bit++) {
        totals[0] += (double)a[bit];
        totals[1] += (double)b[bit];
    }
    for (size_t bit = 0; bit < width; bit++)
        shared += fmin((double)a[bit] / totals[0], (double)b[bit] / totals[1]);
    return shared;
}

bool gv_neighbours_contrast(const gv_neighbours *neighbours, uint32_t word, uint32_t other) {
    for (size_t side = NOUN_AFTER; neighbours->width && side <= NOUN_BEFORE; side++) {
        int64_t own[GV_MAX_VALUES], others[GV_MAX_VALUES], both[GV_MAX_VALUES];
        size_t width = neighbours->width;
        for (size_t bit = 0; bit < width; bit++) {
            own[bit] = (int64_t)nouns_beside(neighbours, word, side)[bit] +
                       nouns_beside(neighbours, word, side + OTHER_FORM)[bit];
            others[bit] = (int64_t)nouns_beside(neighbours, other, side)[bit] +
                          nouns_beside(neighbours, other, side + OTHER_FORM)[bit];
            both[bit] = own[bit] + others[bit];
        }
        gv_skew skews[] = {{own, both, width}, {others, both, width}};
        if (gv_skew_score(skews[0]) + gv_skew_score(skews[1]) >= CONTRAST &&
            overlap(own, others, width) < MOST_OVERLAP)
            return true;
    }
    return false;
}
