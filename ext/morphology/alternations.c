#include "morphology/alternations.h"

enum {
    AFFIX_BYTES = 15,     /* the most that may change: five letters of Devanagari */
    LEAST_STEM_BYTES = 2, /* unrelated words often share one letter */
    LEAST_SIGHTINGS = 3,  /* one or two may be a tagger's errors */
    MOST_SLOT_WORDS = 16, /* every pair is compared, and a larger slot is mostly noise */
};

typedef struct {
    char affixes[2][AFFIX_BYTES]; /* padded with zeros, in bytewise order */
    bool prefixed;
} alternation;

/* The stem is the longer of the beginning and the end that the two share. */
static bool find_alternation(gv_str a, gv_str b, alternation *found) {
    size_t shorter = gv_min_size(a.size, b.size), head = 0, tail = 0;
    while (head < shorter && a.data[head] == b.data[head])
        head++;
    while (tail < shorter && a.data[a.size - 1 - tail] == b.data[b.size - 1 - tail])
        tail++;
    size_t stem = gv_max_size(head, tail), start = tail > head ? 0 : stem;
    if (stem < LEAST_STEM_BYTES || gv_max_size(a.size, b.size) - stem > AFFIX_BYTES)
        return false;
    gv_str first = {a.data + start, a.size - stem}, second = {b.data + start, b.size - stem};
    bool swapped = gv_str_compare(first, second) > 0;
    *found = (alternation){.prefixed = tail > head};
    memcpy(found->affixes[swapped], first.data, first.size);
    memcpy(found->affixes[!swapped], second.data, second.size);
    return true;
}

static bool learn_slot(gv_vocabulary *seen, const gv_readings *readings, gv_reading_range slot,
                       gv_error *error) {
    const gv_str *words = readings->words.words.strings;
    alternation found;
    for (const gv_reading *a = slot.begin; a < slot.end; a++)
        for (const gv_reading *b = slot.begin; b < a; b++)
            if (a->values && b->values && !(a->values & b->values) &&
                find_alternation(words[a->word], words[b->word], &found) &&
                !gv_vocabulary_add(seen, GV_KEY(found), 1, NULL, error))
                return false;
    return true;
}

bool gv_alternations_learn(gv_vocabulary *seen, const gv_readings *readings,
                           const gv_cancel *cancel, gv_error *error) {
    for (uint32_t id = 0; id < readings->slot_names.count; id++) {
        gv_reading_range slot = gv_readings_of_slot(readings, id);
        if (!gv_proceed_at(cancel, id, error))
            return false;
        if (readings->slots[id].word_class != GV_NOUN_CLASS &&
            slot.end - slot.begin <= MOST_SLOT_WORDS && !learn_slot(seen, readings, slot, error))
            return false;
    }
    return true;
}

bool gv_alternations_relate(const gv_vocabulary *seen, gv_str word, gv_str other) {
    alternation found;
    uint32_t id = find_alternation(word, other, &found)
                      ? gv_string_table_find(&seen->words, GV_KEY(found))
                      : GV_NO_ID;
    return id != GV_NO_ID && seen->counts[id] >= LEAST_SIGHTINGS;
}
