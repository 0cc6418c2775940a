#include "morphology/nouns.h"

#include "base/row_list.h"
#include "morphology/slots.h"

/* A word's readings as a noun, taken together. */
typedef struct {
    gv_value_set values, genders;
    unsigned animacy;
    gv_str lemma; /* of the commonest, ties bytewise */
} noun;

static noun read_noun(const gv_readings *readings, uint32_t word) {
    noun found = {0};
    int64_t most = -1;
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        const gv_slot *slot = &readings->slots[reading->slot];
        gv_str lemma = readings->lemmas.strings[slot->lemma];
        if (reading->stray)
            continue;
        if (!slot->plain_noun || !reading->values)
            return (noun){0};
        found.values |= reading->values;
        found.genders |= reading->genders;
        found.animacy |= reading->animacy;
        if (reading->count > most ||
            (reading->count == most && gv_str_compare(lemma, found.lemma) < 0)) {
            most = reading->count;
            found.lemma = lemma;
        }
    }
    return gv_value_set_size(found.values) == 1 ? found : (noun){0};
}

gv_value_set gv_noun_value(const gv_readings *readings, uint32_t word) {
    return read_noun(readings, word).values;
}

gv_rows *gv_noun_rows(const gv_readings *readings, gv_error *error) {
    static const char *const ANIMACY[] = {
        [GV_ANIMATE] = "Anim", [GV_INANIMATE] = "Inan", [GV_ANIMATE | GV_INANIMATE] = NULL};
    size_t count = 0;
    uint32_t *ranking =
        gv_vocabulary_ranking(&readings->spellings, 0, &count, readings->cancel, error);
    gv_row_list *list = ranking ? gv_row_list_new(6, error) : NULL;
    bool ok = list != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        noun found = read_noun(readings, readings->word_of[ranking[i]]);
        if (!found.values)
            continue;
        gv_value row[] = {gv_text(readings->spellings.words.strings[ranking[i]]),
                          gv_text_of(gv_value_set_size(found.genders) == 1
                                         ? gv_gender_name(found.genders)
                                         : NULL),
                          gv_integer(readings->spellings.counts[ranking[i]]),
                          gv_text(found.lemma),
                          gv_text_of(ANIMACY[found.animacy]),
                          gv_text_of(gv_agreement_value(&readings->feature, found.values))};
        ok = gv_proceed_at(readings->cancel, i, error) && gv_row_list_add(list, row, error);
    }
    free(ranking);
    return gv_row_list_finish(list, ok);
}
