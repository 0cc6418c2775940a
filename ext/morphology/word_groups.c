#include "morphology/word_groups.h"

#include "morphology/nouns.h"
#include "morphology/spelling.h"

/* The longest prefix that agrees, as in the Bantu languages. */
enum { PREFIX_LETTERS = 3 };

/* A value with this many times fewer agreeing words than another is marginal, as Spanish esto. */
enum { MARGINAL_VALUE = 10 };

/* Of all tokens. Articles have 1% and more, and few other determiners reach this. */
static const double VERY_COMMON = 0.002;

bool gv_word_groups_very_common(gv_word_groups *groups, uint32_t word) {
    return (double)gv_group_of(groups, word)->group_count >=
           VERY_COMMON * (double)groups->readings->words.total;
}

bool gv_word_groups_commoner(const gv_word_groups *groups, uint32_t word, uint32_t other) {
    const gv_vocabulary *words = &groups->readings->words;
    if (words->counts[word] != words->counts[other])
        return words->counts[word] > words->counts[other];
    return gv_str_compare(words->words.strings[word], words->words.strings[other]) < 0;
}

bool gv_word_groups_akin(const gv_word_groups *groups, uint32_t word, uint32_t other) {
    if (groups->of[word].word_class == GV_CLOSED_CLASS &&
        groups->of[other].word_class == GV_CLOSED_CLASS)
        return true;
    gv_str a = gv_word_groups_form(groups, word), b = gv_word_groups_form(groups, other);
    size_t end = gv_letter_count(gv_shared_end(a, b));
    return gv_shared_beginning(a, b).size > 0 ||
           (end > 1 && end + PREFIX_LETTERS >= gv_max_size(gv_letter_count(a), gv_letter_count(b)));
}

uint32_t gv_word_groups_leader(gv_word_groups *groups, uint32_t word) {
    gv_grouped_word *of = groups->of;
    while (of[word].parent != word)
        word = of[word].parent = of[of[word].parent].parent;
    return word;
}

void gv_word_groups_merge(gv_word_groups *groups, uint32_t word, uint32_t other,
                          gv_group_link link) {
    uint32_t a = gv_word_groups_leader(groups, word), b = gv_word_groups_leader(groups, other);
    if (a == b)
        return;
    bool leads = gv_word_groups_commoner(groups, a, b);
    gv_grouped_word *leader = &groups->of[leads ? a : b], *led = &groups->of[leads ? b : a];
    led->parent = leader->parent;
    leader->mixed |= led->mixed || leader->group_values != led->group_values;
    leader->group_values |= led->group_values;
    leader->group_count += led->group_count;
    leader->beginning = gv_shared_beginning(leader->beginning, led->beginning);
    leader->end = gv_shared_end(leader->end, led->end);
    if (!groups->of[word].link)
        groups->of[word].link = link;
    if (!groups->of[other].link)
        groups->of[other].link = link;
}

void gv_word_groups_complete(gv_word_groups *groups, uint32_t word, uint32_t other,
                             gv_group_link link) {
    gv_value_set a = gv_group_of(groups, word)->group_values;
    gv_value_set b = gv_group_of(groups, other)->group_values;
    if (!a || !b || ((a ^ b) & groups->values))
        gv_word_groups_merge(groups, word, other, link);
}

/* Scratch space, for weighing a word's lemmas. */
typedef struct {
    const gv_readings *readings;
    int64_t *slot_counts;  /* the corpus's tokens of a slot's agreeing words */
    int64_t *lemma_counts; /* the treebank's tokens of one word */
} scales;

static void count_slots(scales *self) {
    const gv_readings *readings = self->readings;
    for (uint32_t slot = 0; slot < readings->slot_names.count; slot++) {
        gv_reading_range range = gv_readings_of_slot(readings, slot);
        for (const gv_reading *reading = range.begin; reading < range.end; reading++)
            if (gv_reading_agreement(readings, reading))
                self->slot_counts[slot] += readings->words.counts[reading->word] + 1;
    }
}

/* The one with the most tokens in the treebank, then the commonest slot, then the first. */
static uint32_t main_lemma(scales *self, gv_reading_range range) {
    const gv_readings *readings = self->readings;
    for (const gv_reading *reading = range.begin; reading < range.end; reading++)
        self->lemma_counts[readings->slots[reading->slot].lemma] += reading->count;
    uint32_t best = GV_NO_ID;
    int64_t most = -1, commonest = 0;
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        uint32_t lemma = readings->slots[reading->slot].lemma;
        int64_t tokens = self->lemma_counts[lemma], slot = self->slot_counts[reading->slot];
        bool better = tokens != most      ? tokens > most
                      : slot != commonest ? slot > commonest
                                          : gv_str_compare(readings->lemmas.strings[lemma],
                                                           readings->lemmas.strings[best]) < 0;
        if (better) {
            best = lemma;
            most = tokens;
            commonest = slot;
        }
    }
    for (const gv_reading *reading = range.begin; reading < range.end; reading++)
        self->lemma_counts[readings->slots[reading->slot].lemma] = 0;
    return best;
}

/* Treebanks give 2005 the gender of its noun, which its form does not show. */
static bool is_number(gv_str form) {
    return form.size && form.data[form.size - 1] >= '0' && form.data[form.size - 1] <= '9';
}

static gv_grouped_word describe(scales *self, uint32_t word) {
    const gv_readings *readings = self->readings;
    gv_reading_range range = gv_readings_of_word(readings, word);
    gv_grouped_word found = {main_lemma(self, range), GV_OPEN_CLASS, .parent = word};
    int64_t tokens[GV_CLOSED_CLASS + 1] = {0};
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        const gv_slot *slot = &readings->slots[reading->slot];
        tokens[slot->word_class] += reading->count;
        if (!reading->stray && (slot->lemma == found.lemma || !reading->count))
            found.values |= gv_reading_agreement(readings, reading);
    }
    int64_t nouns = tokens[GV_NOUN_CLASS], open = tokens[GV_OPEN_CLASS];
    gv_word_summary summary = gv_readings_summary(readings, word);
    bool counted = nouns + open + tokens[GV_CLOSED_CLASS] > 0;
    if (counted ? tokens[GV_CLOSED_CLASS] > nouns + open : summary.function_word)
        found.word_class = GV_CLOSED_CLASS;
    else if (counted ? nouns > open : summary.noun)
        found.word_class = GV_NOUN_CLASS;
    bool number = is_number(readings->words.words.strings[word]);
    if (number)
        found.word_class = GV_NOUN_CLASS;
    if (number || (!counted && summary.invariable))
        found.values = 0;
    found.beginning = found.end = readings->words.words.strings[word];
    found.counted = counted;
    found.listed = found.values != 0;
    found.group_values = found.values;
    found.group_count = readings->words.counts[word];
    return found;
}

static void count_values(size_t words[GV_MAX_VALUES], gv_value_set values) {
    for (; values; values &= values - 1)
        words[__builtin_ctzll(values)]++;
}

static gv_value_set common_values(const size_t words[GV_MAX_VALUES]) {
    size_t most = 0;
    for (int bit = 0; bit < GV_MAX_VALUES; bit++)
        most = gv_max_size(most, words[bit]);
    gv_value_set values = 0;
    for (int bit = 0; bit < GV_MAX_VALUES; bit++)
        values |= (gv_value_set)(words[bit] * MARGINAL_VALUE > most) << bit;
    return values;
}

/* Those of the agreeing words, unless the lexicon marks the nouns alone, as Dutch treebanks do. */
static gv_value_set values_of_language(const gv_word_groups *groups) {
    size_t agreeing_words[GV_MAX_VALUES] = {0}, nouns[GV_MAX_VALUES] = {0};
    for (uint32_t word = 0; word < groups->count; word++) {
        count_values(agreeing_words, groups->of[word].values);
        count_values(nouns, gv_noun_value(groups->readings, word));
    }
    gv_value_set agreed = common_values(agreeing_words), of_nouns = common_values(nouns);
    bool unmarked = gv_value_set_size(of_nouns) > 1 && gv_value_set_size(agreed & of_nouns) < 2;
    return unmarked ? of_nouns : agreed;
}

bool gv_word_groups_init(gv_word_groups *groups, const gv_readings *readings, gv_error *error) {
    size_t count = readings->words.words.count;
    *groups =
        (gv_word_groups){readings, gv_alloc(count, sizeof *groups->of, error), .count = count};
    scales self = {readings, gv_alloc(readings->slot_names.count, sizeof(int64_t), error),
                   gv_alloc(readings->lemmas.count, sizeof(int64_t), error)};
    bool ok = groups->of && self.slot_counts && self.lemma_counts;
    if (ok)
        count_slots(&self);
    for (uint32_t word = 0; ok && word < count; word++) {
        groups->of[word] = describe(&self, word);
        ok = gv_proceed_at(readings->cancel, word, error);
    }
    if (ok)
        groups->values = values_of_language(groups);
    free(self.slot_counts);
    free(self.lemma_counts);
    return ok;
}

void gv_word_groups_free(gv_word_groups *groups) {
    free(groups->of);
    *groups = (gv_word_groups){0};
}
