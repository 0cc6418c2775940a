/* What readings.h says of a word as a whole. */
#include "base/row_list.h"
#include "morphology/readings.h"

gv_word_summary gv_readings_summary(const gv_readings *readings, uint32_t word) {
    gv_word_summary summary = {0};
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        gv_word_class word_class = readings->slots[reading->slot].word_class;
        summary.agrees |= gv_reading_agreement(readings, reading);
        summary.function_word |= word_class == GV_CLOSED_CLASS;
        summary.invariable |= reading->genderless && gv_reading_agreement(readings, reading);
        summary.article |= readings->slots[reading->slot].determiner;
        summary.noun |= word_class == GV_NOUN_CLASS;
        summary.other |= word_class != GV_NOUN_CLASS;
    }
    return summary;
}

gv_gender_set gv_readings_noun_gender(const gv_readings *readings, uint32_t word) {
    gv_gender_set genders = 0;
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        if (!readings->slots[reading->slot].singular_noun || reading->genderless)
            return 0;
        genders |= reading->genders;
    }
    return gv_gender_set_size(genders) == 1 ? genders : 0;
}

gv_rows *gv_readings_nouns(const gv_readings *readings, gv_error *error) {
    size_t count = 0;
    uint32_t *ranking =
        gv_vocabulary_ranking(&readings->spellings, 0, &count, readings->cancel, error);
    gv_row_list *list = ranking ? gv_row_list_new(3, error) : NULL;
    bool ok = list != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        gv_gender_set gender = gv_readings_noun_gender(readings, readings->word_of[ranking[i]]);
        if (!gender)
            continue;
        gv_value row[] = {gv_text(readings->spellings.words.strings[ranking[i]]),
                          gv_text_of(gv_gender_set_name(gender)),
                          gv_integer(readings->spellings.counts[ranking[i]])};
        ok = gv_row_list_add(list, row, error);
    }
    free(ranking);
    return gv_row_list_finish(list, ok);
}
