/* What can be settled only when the whole lexicon is read. */
#include "morphology/readings.h"

/* A reading this many times rarer than the word's commonest is a stray. */
enum { STRAY_RATIO = 10 };

/* Makes each form of an overfull slot its own lemma. */
static bool dissolve_overfull_slots(gv_readings *readings, size_t count, gv_error *error) {
    uint32_t *sizes = gv_alloc(readings->slot_names.count, sizeof *sizes, error);
    gv_buffer name = {0};
    bool ok = sizes != NULL;
    for (size_t i = 0; ok && i < count; i++)
        sizes[readings->by_word[i].slot]++;
    for (size_t i = 0; ok && i < count; i++) {
        gv_reading *reading = &readings->by_word[i];
        if (sizes[reading->slot] <= GV_MOST_SLOT_READINGS)
            continue;
        gv_str form = readings->words.words.strings[reading->word];
        gv_str category = readings->categories.strings[readings->slots[reading->slot].category];
        ok = gv_buffer_set(&name, form, error) && gv_buffer_append(&name, category, error) &&
             gv_readings_add_slot(readings, gv_buffer_str(&name), form.size, &reading->slot, error);
    }
    gv_buffer_free(&name);
    free(sizes);
    return ok;
}

/* A counting sort by word or by slot, of which there are `keys`. Gives where each starts. */
static uint32_t *sort_readings(const gv_reading *from, gv_reading *to, size_t count, size_t keys,
                               bool by_slot, gv_error *error) {
    uint32_t *starts = gv_alloc(keys + 2, sizeof *starts, error);
    if (!starts)
        return NULL;
    for (size_t i = 0; i < count; i++)
        starts[(by_slot ? from[i].slot : from[i].word) + 2]++;
    for (size_t key = 0; key < keys; key++)
        starts[key + 2] += starts[key + 1];
    for (size_t i = 0; i < count; i++)
        to[starts[(by_slot ? from[i].slot : from[i].word) + 1]++] = from[i];
    return starts;
}

static bool mark_strays(gv_readings *readings, size_t count, gv_error *error) {
    int64_t *most = gv_alloc(readings->words.words.count, sizeof *most, error);
    if (!most)
        return false;
    gv_reading *begin = readings->by_word, *end = begin + count;
    for (const gv_reading *reading = begin; reading < end; reading++)
        if (reading->count > most[reading->word])
            most[reading->word] = reading->count;
    for (gv_reading *reading = begin; reading < end; reading++)
        reading->stray = reading->count && reading->count * STRAY_RATIO <= most[reading->word];
    free(most);
    return true;
}

/*
 * A treebank tags a contraction as its first part, so that Hebrew "the house" is a determiner. It
 * gets the class of its least grammatical part. One that no word attests is taken for a noun.
 */
static bool classify_contractions(gv_readings *readings, size_t count, gv_error *error) {
    int64_t(*tokens)[GV_CLOSED_CLASS + 1] = gv_alloc(readings->lemmas.count, sizeof *tokens, error);
    if (!tokens)
        return false;
    for (const gv_reading *reading = readings->by_word; reading < readings->by_word + count;
         reading++) {
        const gv_slot *slot = &readings->slots[reading->slot];
        tokens[slot->lemma][slot->word_class] += reading->count + 1;
    }
    for (gv_slot *slot = readings->slots; slot < readings->slots + readings->slot_names.count;
         slot++) {
        gv_str rest = readings->lemmas.strings[slot->lemma], part;
        for (gv_str_next(&rest, ' ', &part); gv_str_next(&rest, ' ', &part);) {
            uint32_t lemma = gv_string_table_find(&readings->lemmas, part);
            gv_word_class most = GV_NOUN_CLASS;
            for (gv_word_class next = GV_OPEN_CLASS; lemma != GV_NO_ID && next <= GV_CLOSED_CLASS;
                 next++)
                most = tokens[lemma][next] >= tokens[lemma][most] ? next : most;
            slot->word_class = most < slot->word_class ? most : slot->word_class;
        }
    }
    free(tokens);
    return true;
}

bool gv_readings_index(gv_readings *readings, gv_error *error) {
    size_t count = readings->seen.count;
    gv_string_table_free(&readings->seen);
    readings->by_slot = gv_alloc(count, sizeof *readings->by_slot, error);
    if (!readings->by_slot ||
        !GV_RESERVE(readings->by_word, readings->reading_capacity, 1, error) ||
        !dissolve_overfull_slots(readings, count, error) || !mark_strays(readings, count, error) ||
        !classify_contractions(readings, count, error))
        return false;
    readings->slot_starts = sort_readings(readings->by_word, readings->by_slot, count,
                                          readings->slot_names.count, true, error);
    readings->word_starts = sort_readings(readings->by_slot, readings->by_word, count,
                                          readings->words.words.count, false, error);
    return readings->slot_starts && readings->word_starts;
}
