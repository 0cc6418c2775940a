#include "bias/leaks.h"

#include <math.h>

#include "base/hash.h"
#include "base/row_list.h"
#include "morphology/skew.h"
#include "text/fold.h"
#include "text/vocabulary.h"

/* Weights are whole multiples of 1 / WEIGHT_UNIT, so that their sums do not depend on order. */
enum { WEIGHT_UNIT = 1 << 16 };

/* Anything lower is rounding: the context is shared evenly. */
static const double LEAST_SCORE = 1e-6;

typedef struct {
    uint32_t form; /* in the map, or GV_NO_ID */
    int gender;    /* of a noun, else -1 */
} word_facts;

typedef struct {
    uint32_t word;
    const gv_alternative *drawn; /* NULL if the word is its own context */
} position;

typedef struct {
    uint32_t noun, context;
} meeting;

typedef struct {
    const gv_leak_input *input;
    const gv_cancel *cancel;
    gv_string_table words; /* the map's contexts under their own ids, then the other tokens */
    word_facts *facts;     /* by word */
    size_t capacity;       /* of facts */
    position *recent;      /* a ring of the last `window` positions */
    gv_vocabulary meetings;
    uint64_t steps;
} counter;

static bool add_word(counter *self, gv_str word, uint32_t *id, gv_error *error) {
    const gv_context_map *map = self->input->map;
    size_t known = self->words.count;
    if (!GV_RESERVE(self->facts, self->capacity, known + 1, error) ||
        !gv_string_table_add(&self->words, word, id, error))
        return false;
    if (*id < known)
        return true;
    const gv_noun_set *nouns = self->input->nouns;
    uint32_t noun;
    if (!gv_find_word(&nouns->words, word, &noun, error))
        return false;
    self->facts[*id] = (word_facts){map ? gv_string_table_find(&map->forms, word) : GV_NO_ID,
                                    noun == GV_NO_ID ? -1 : nouns->genders[noun]};
    return true;
}

static bool meet(counter *self, const position *target, const position *other, gv_error *error) {
    if (self->facts[target->word].gender < 0 || target->word == other->word)
        return true;
    const gv_alternative *drawn = other->drawn;
    const uint32_t *contexts = drawn ? self->input->map->context_ids + drawn->first : &other->word;
    for (uint32_t i = 0; i < (drawn ? drawn->count : 1); i++) {
        meeting key = {target->word, contexts[i]};
        if (!gv_vocabulary_add(&self->meetings, GV_KEY(key), 1, NULL, error))
            return false;
    }
    return true;
}

static bool count_line(void *state, const gv_value *row, gv_error *error) {
    counter *self = state;
    const gv_leak_input *input = self->input;
    gv_random random = gv_random_stream(input->seed, gv_hash(row[0].bytes, 0));
    gv_str token;
    if (!gv_proceed_at(self->cancel, self->steps++, error) ||
        !gv_tokenizer_start(input->tokenizer, row[0].bytes, error))
        return false;
    for (size_t at = 0; gv_tokenizer_next(input->tokenizer, &token, error); at++) {
        position here = {0};
        if (!gv_proceed_at(self->cancel, self->steps++, error) ||
            !add_word(self, token, &here.word, error))
            return false;
        if (self->facts[here.word].form != GV_NO_ID)
            here.drawn = gv_context_map_draw(input->map, self->facts[here.word].form, &random);
        for (size_t i = 0; i < gv_min_size(at, input->window); i++)
            if (!meet(self, &here, &self->recent[i], error) ||
                !meet(self, &self->recent[i], &here, error))
                return false;
        self->recent[at % input->window] = here;
    }
    return !gv_failed(error);
}

typedef struct {
    gv_str context;
    size_t gender; /* the one that it favours most */
    int64_t count; /* with nouns of that gender */
    double score;
} leak;

static int compare_leaks(const void *left, const void *right) {
    const leak *a = left, *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return gv_str_compare(a->context, b->context);
}

/* Amounts by word, then by gender. */
typedef struct {
    int64_t *counts, *weights;
    int64_t all[GV_MAX_GENDERS]; /* the weights of all contexts */
    size_t genders;
} tally;

static bool tally_meetings(const counter *self, tally *sums, gv_error *error) {
    sums->counts = gv_alloc(self->words.count * sums->genders, sizeof *sums->counts, error);
    sums->weights = gv_alloc(self->words.count * sums->genders, sizeof *sums->weights, error);
    if (!sums->counts || !sums->weights)
        return false;
    for (size_t id = 0; id < self->meetings.words.count; id++) {
        meeting key;
        memcpy(&key, self->meetings.words.strings[id].data, sizeof key);
        size_t gender = (size_t)self->facts[key.noun].gender;
        int64_t count = self->meetings.counts[id];
        int64_t weight = llround(sqrt((double)count) * WEIGHT_UNIT);
        sums->counts[key.context * sums->genders + gender] += count;
        sums->weights[key.context * sums->genders + gender] += weight;
        sums->all[gender] += weight;
    }
    return true;
}

static leak measure(const counter *self, const tally *sums, size_t context) {
    gv_skew skew = {sums->weights + context * sums->genders, sums->all, sums->genders};
    leak found = {self->words.strings[context], .score = gv_skew_score(skew) / WEIGHT_UNIT};
    double most = 0;
    for (size_t gender = 0; gender < sums->genders; gender++) {
        double excess = (double)skew.seen[gender] - gv_skew_expected(skew, gender);
        if (excess > most) {
            most = excess;
            found.gender = gender;
        }
    }
    found.count = sums->counts[context * sums->genders + found.gender];
    return found;
}

static gv_rows *ranked_rows(const counter *self, gv_error *error) {
    const gv_string_table *labels = &self->input->nouns->labels;
    tally sums = {.genders = labels->count};
    leak *leaks = gv_alloc(self->words.count, sizeof *leaks, error);
    gv_row_list *list = gv_row_list_new(4, error);
    bool ok = leaks && list && tally_meetings(self, &sums, error);
    size_t count = 0;
    for (size_t id = 0; ok && id < self->words.count; id++) {
        leaks[count] = measure(self, &sums, id);
        count += leaks[count].score >= LEAST_SCORE;
    }
    if (ok)
        qsort(leaks, count, sizeof *leaks, compare_leaks);
    for (size_t i = 0; ok && i < count; i++) {
        gv_value row[] = {gv_text(leaks[i].context), gv_text(labels->strings[leaks[i].gender]),
                          gv_integer(leaks[i].count), gv_real(leaks[i].score)};
        ok = gv_row_list_add(list, row, error);
    }
    free(sums.counts);
    free(sums.weights);
    free(leaks);
    return gv_row_list_finish(list, ok);
}

static bool start(counter *self, gv_error *error) {
    const gv_context_map *map = self->input->map;
    uint32_t id;
    if (self->input->nouns->labels.count < 2)
        return gv_fail(error, "the nouns must be of two genders or more; check the columns 'word' "
                              "and 'gender'");
    for (size_t i = 0; map && i < map->contexts.count; i++)
        if (!add_word(self, map->contexts.strings[i], &id, error))
            return false;
    self->recent = gv_alloc(self->input->window, sizeof *self->recent, error);
    return self->recent != NULL;
}

gv_rows *gv_leak_rows(const gv_leak_input *input, gv_rows *corpus, const gv_cancel *cancel,
                      gv_error *error) {
    counter self = {input, .cancel = cancel};
    gv_rows *rows = NULL;
    if (!corpus || !start(&self, error))
        gv_rows_close(corpus);
    else if (gv_rows_each(corpus, count_line, &self, error))
        rows = ranked_rows(&self, error);
    gv_string_table_free(&self.words);
    gv_vocabulary_free(&self.meetings);
    free(self.facts);
    free(self.recent);
    return rows;
}
