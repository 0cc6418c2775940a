/* What the readings say of a word as a whole. */
#include "morphology/readings.h"
#include "morphology/slots.h"

/* Bounds a comparison. Only a lexicon of errors gives one form so many readings. */
enum { MOST_READINGS_COMPARED = 256 };

gv_word_summary gv_readings_summary(const gv_readings *readings, uint32_t word) {
    gv_word_summary summary = {0};
    uint32_t marked = GV_NO_ID, unmarked = GV_NO_ID; /* the last such slots */
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        const gv_slot *slot = &readings->slots[reading->slot];
        if (reading->stray)
            continue;
        *(gv_reading_agreement(readings, reading) ? &marked : &unmarked) = reading->slot;
        summary.agrees |= gv_reading_agreement(readings, reading);
        summary.function_word |= slot->word_class == GV_CLOSED_CLASS;
        summary.invariable |= marked == unmarked;
        summary.determiner |= slot->determiner;
        summary.article |= slot->article;
        summary.personal |= slot->personal;
        summary.preposition |= slot->preposition;
        summary.noun |= slot->word_class == GV_NOUN_CLASS;
        summary.other |= slot->word_class != GV_NOUN_CLASS;
    }
    return summary;
}

static gv_str category_of(const gv_readings *readings, const gv_reading *reading) {
    return readings->categories.strings[readings->slots[reading->slot].category];
}

/* The share of the tokens, or readings, of `own` whose category fits one of `others`. */
static double share_that_fits(const gv_readings *readings, gv_reading_range own,
                              gv_reading_range others) {
    int64_t all = 0, fitting = 0;
    for (const gv_reading *reading = own.begin; reading < own.end; reading++) {
        const gv_reading *other = others.begin;
        while (other < others.end &&
               (other->stray ||
                !gv_categories_fit(category_of(readings, reading), category_of(readings, other))))
            other++;
        int64_t weight = reading->stray ? 0 : reading->count ? reading->count : 1;
        all += weight;
        fitting += other < others.end ? weight : 0;
    }
    return all ? (double)fitting / (double)all : 0;
}

double gv_readings_shared_grammar(const gv_readings *readings, uint32_t word, uint32_t other) {
    gv_reading_range a = gv_readings_of_word(readings, word),
                     b = gv_readings_of_word(readings, other);
    if (a.end - a.begin > MOST_READINGS_COMPARED || b.end - b.begin > MOST_READINGS_COMPARED)
        return 0;
    return share_that_fits(readings, a, b) * share_that_fits(readings, b, a);
}
