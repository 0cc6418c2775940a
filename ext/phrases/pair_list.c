#include "phrases/pair_list.h"

#include <math.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/sort.h"

enum { MOST_PAIRS = 2000000000 };

#define LEAST_PROBABILITY 1e-9F /* so that each has a logarithm */

/* As the geometric mean over both phrases' words. It lets an article be added, but not a noun. */
#define LEAST_BY_WORDS 0.04F

/* In a pair's strength. A language model seldom makes up for more. */
#define WIDEST_GAP 7.0F

#define MOST_ODDS 100 /* of moving, as a logarithm; far more than any count gives */

static bool split_words(gv_str text, gv_phrase_text *phrase, gv_error *error) {
    gv_str word;
    phrase->length = 0;
    for (gv_str rest = gv_str_trim(text); rest.size && gv_str_next(&rest, ' ', &word);) {
        if (phrase->length == GV_LONGEST_PHRASE)
            return gv_fail(error, "'%.*s' has more than the limit of %d words", GV_SHOW(text),
                           GV_LONGEST_PHRASE);
        if (word.size > 0)
            phrase->words[phrase->length++] = word;
    }
    return phrase->length > 0 || gv_fail(error, "a phrase is empty");
}

static bool read_probability(gv_value value, float absent, float *probability, gv_error *error) {
    if (!(value.real >= 0 && value.real <= 1))
        return gv_fail(error,
                       "%s is no probability; give one from 0 to 1, not a count or a logarithm",
                       gv_format_real(value.real).text);
    *probability = value.type == GV_NULL ? absent : fmaxf((float)value.real, LEAST_PROBABILITY);
    return true;
}

bool gv_parse_phrase_row(const gv_value row[GV_PAIR_WIDTH], gv_phrase_text texts[GV_BOTH_SIDES],
                         gv_phrase_pair *pair, gv_error *error) {
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        if (!split_words(row[GV_PAIR_PHRASE + side].bytes, &texts[side], error) ||
            !read_probability(row[GV_PAIR_GIVEN + side], 1, &pair->given[side], error) ||
            !read_probability(row[GV_PAIR_BY_WORDS + side], pair->given[side],
                              &pair->by_words[side], error))
            return false;
        if (!(fabs(row[GV_PAIR_MOVES + side].real) <= MOST_ODDS))
            return gv_fail(error, "'later' and 'earlier' must be from -%d to %d", MOST_ODDS,
                           MOST_ODDS);
        pair->moves[side] = (float)row[GV_PAIR_MOVES + side].real;
    }
    return true;
}

static void split_phrase(const gv_string_table *phrases, uint32_t id, gv_phrase_words *split) {
    gv_str words[GV_LONGEST_PHRASE];
    size_t length = gv_str_split(phrases->strings[id], ' ', words, GV_LONGEST_PHRASE);
    split->length = (uint32_t)gv_min_size(length, GV_LONGEST_PHRASE);
    for (size_t i = 0; i < split->length; i++)
        split->words[i] = length == 1                  ? id
                          : length > GV_LONGEST_PHRASE ? GV_NO_ID
                                                       : gv_string_table_find(phrases, words[i]);
}

bool gv_pair_list_split(gv_pair_list *list, const gv_cancel *cancel, gv_error *error) {
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        const gv_string_table *phrases = list->phrases[side];
        if (!(list->split[side] = gv_alloc(phrases->count, sizeof(gv_phrase_words), error)))
            return false;
        for (uint32_t id = 0; id < phrases->count; id++) {
            split_phrase(phrases, id, &list->split[side][id]);
            if (!gv_proceed_at(cancel, id, error))
                return false;
        }
    }
    return true;
}

bool gv_pair_list_add(gv_pair_list *list, gv_phrase_pair pair, gv_error *error) {
    if (list->count == MOST_PAIRS)
        return gv_fail(error, "more than the limit of 2 x 10^9 pairs of phrases");
    if (!GV_RESERVE(list->pairs, list->capacity, list->count + 1, error))
        return false;
    list->pairs[list->count++] = pair;
    return true;
}

static int compare_phrases(const void *left, const void *right) {
    const uint32_t *a = ((const gv_phrase_pair *)left)->phrase;
    const uint32_t *b = ((const gv_phrase_pair *)right)->phrase;
    int side = a[GV_SOURCE_SIDE] == b[GV_SOURCE_SIDE] ? GV_TARGET_SIDE : GV_SOURCE_SIDE;
    return (a[side] > b[side]) - (a[side] < b[side]);
}

bool gv_pair_list_close_lexicon(gv_pair_list *list, const gv_cancel *cancel, gv_error *error) {
    size_t sources = list->phrases[GV_SOURCE_SIDE]->count;
    if (!gv_sort(list->pairs, list->count, sizeof *list->pairs, compare_phrases, cancel, error) ||
        !(list->word_starts = gv_alloc(sources + 1, sizeof *list->word_starts, error)))
        return false;
    list->word_pairs = list->count;
    for (size_t i = 0; i < list->count; i++)
        list->word_starts[list->pairs[i].phrase[GV_SOURCE_SIDE] + 1]++;
    for (size_t id = 0; id < sources; id++)
        list->word_starts[id + 1] += list->word_starts[id];
    return true;
}

const gv_phrase_pair *gv_pair_list_find(const gv_pair_list *list, uint32_t source,
                                        uint32_t target) {
    if (source == GV_NO_ID)
        return NULL;
    for (size_t low = list->word_starts[source], high = list->word_starts[source + 1];
         low < high;) {
        size_t middle = low + (high - low) / 2;
        uint32_t found = list->pairs[middle].phrase[GV_TARGET_SIDE];
        if (found == target)
            return &list->pairs[middle];
        if (found < target)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

bool gv_pair_list_weigh(const gv_pair_list *list, gv_phrase_pair *pair) {
    const gv_phrase_words *split[GV_BOTH_SIDES];
    float best[GV_BOTH_SIDES][GV_LONGEST_PHRASE] = {{0}}, evidence = 1;
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        split[side] = &list->split[side][pair->phrase[side]];
    for (size_t s = 0; s < split[GV_SOURCE_SIDE]->length; s++) {
        for (size_t t = 0; t < split[GV_TARGET_SIDE]->length; t++) {
            const gv_phrase_pair *words = gv_pair_list_find(list, split[GV_SOURCE_SIDE]->words[s],
                                                            split[GV_TARGET_SIDE]->words[t]);
            if (!words)
                continue;
            best[GV_TARGET_SIDE][t] =
                fmaxf(best[GV_TARGET_SIDE][t], words->by_words[GV_SOURCE_SIDE]);
            best[GV_SOURCE_SIDE][s] =
                fmaxf(best[GV_SOURCE_SIDE][s], words->by_words[GV_TARGET_SIDE]);
        }
    }
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        float product = 1;
        for (size_t i = 0; i < split[side]->length; i++) {
            uint32_t word = split[side]->words[i];
            float likeliest =
                fmaxf(best[side][i], word == GV_NO_ID ? 0 : list->split[side][word].share);
            product *= likeliest;
            evidence *= likeliest / LEAST_BY_WORDS;
        }
        pair->by_words[!side] = product;
    }
    return evidence >= 1;
}

float gv_pair_strength(const gv_phrase_pair *pair) {
    double product = 1;
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        product *= (double)fmaxf(pair->given[side], LEAST_PROBABILITY) *
                   fmaxf(pair->by_words[side], LEAST_PROBABILITY);
    return (float)log10(product);
}

static int compare_strengths(const void *left, const void *right) {
    float a = *(const float *)left, b = *(const float *)right;
    return (a < b) - (a > b);
}

/* By phrase of one side: the strength that a pair needs to be among its best. */
static float *find_bars(const gv_pair_list *list, int side, size_t most, const gv_cancel *cancel,
                        gv_error *error) {
    size_t phrases = list->phrases[side]->count;
    uint32_t *ends = gv_alloc(phrases + 1, sizeof *ends, error);
    float *grouped = ends ? gv_alloc(list->count, sizeof *grouped, error) : NULL;
    float *bars = grouped ? gv_alloc(phrases, sizeof *bars, error) : NULL;
    bool ok = bars != NULL;
    for (size_t i = 0; ok && i < list->count; i++)
        ends[list->pairs[i].phrase[side] + 1]++;
    for (size_t id = 0; ok && id < phrases; id++)
        ends[id + 1] += ends[id];
    for (size_t i = 0; ok && i < list->count; ok = gv_proceed_at(cancel, i++, error))
        grouped[ends[list->pairs[i].phrase[side]]++] = gv_pair_strength(&list->pairs[i]);
    for (size_t id = 0, first = 0; ok && id < phrases; first = ends[id++]) {
        size_t count = ends[id] - first;
        ok = gv_sort(grouped + first, count, sizeof *grouped, compare_strengths, cancel, error) &&
             gv_proceed_at(cancel, id, error);
        if (count > 0)
            bars[id] =
                fmaxf(grouped[first] - WIDEST_GAP, grouped[first + gv_min_size(count, most) - 1]);
    }
    free(ends);
    free(grouped);
    if (ok)
        return bars;
    free(bars);
    return NULL;
}

static int compare_rows(const void *left, const void *right) {
    const gv_phrase_pair *a = left, *b = right;
    if (a->phrase[GV_SOURCE_SIDE] != b->phrase[GV_SOURCE_SIDE] ||
        a->given[GV_SOURCE_SIDE] == b->given[GV_SOURCE_SIDE])
        return compare_phrases(left, right);
    return a->given[GV_SOURCE_SIDE] > b->given[GV_SOURCE_SIDE] ? -1 : 1;
}

bool gv_pair_list_prune(gv_pair_list *list, size_t most, const gv_cancel *cancel, gv_error *error) {
    float *sources = find_bars(list, GV_SOURCE_SIDE, most, cancel, error);
    float *targets = sources ? find_bars(list, GV_TARGET_SIDE, most, cancel, error) : NULL;
    size_t kept = 0;
    bool ok = targets != NULL;
    for (size_t i = 0; ok && i < list->count; ok = gv_proceed_at(cancel, i++, error)) {
        gv_phrase_pair pair = list->pairs[i];
        if (gv_pair_strength(&pair) >=
            fminf(sources[pair.phrase[GV_SOURCE_SIDE]], targets[pair.phrase[GV_TARGET_SIDE]]))
            list->pairs[kept++] = pair;
    }
    free(sources);
    free(targets);
    list->count = kept;
    return ok && gv_sort(list->pairs, kept, sizeof *list->pairs, compare_rows, cancel, error);
}

void gv_pair_list_row(const gv_pair_list *list, size_t index, gv_value row[GV_PAIR_WIDTH]) {
    const gv_phrase_pair *pair = &list->pairs[index];
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        row[GV_PAIR_PHRASE + side] = gv_text(list->phrases[side]->strings[pair->phrase[side]]);
        row[GV_PAIR_GIVEN + side] = gv_real(fmaxf(pair->given[side], LEAST_PROBABILITY));
        row[GV_PAIR_BY_WORDS + side] = gv_real(fmaxf(pair->by_words[side], LEAST_PROBABILITY));
        row[GV_PAIR_MOVES + side] = gv_real(pair->moves[side]);
    }
}

void gv_pair_list_free(gv_pair_list *list) {
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        free(list->split[side]);
    free(list->pairs);
    free(list->word_starts);
    *list = (gv_pair_list){0};
}
