#include "morphology/readings.h"

#include "base/limits.h"
#include "base/row_list.h"
#include "formats/lexicon/row.h"
#include "text/fold.h"

#define NOUN_TAGS "NOUN PROPN"
#define CLOSED_TAGS "ADP AUX DET PRON"

/*
 * Features that do not tell slots apart. Case and an adjective's strong or weak declension are
 * fused with gender in one ending, and number has a column of its own.
 */
#define FUSED_FEATURES "Gender Case Declension Number"

typedef struct {
    gv_readings *readings;
    const gv_cancel *cancel;
    uint64_t rows;
    gv_gender_set wanted; /* of counterparts */
    gv_buffer form, lemma, slot_name;
} reader;

static bool read_all(reader *self, gv_rows *rows,
                     bool (*visit)(void *state, const gv_value *row, gv_error *error),
                     gv_error *error) {
    bool ok = gv_rows_each(rows, visit, self, error);
    gv_buffer_free(&self->form);
    gv_buffer_free(&self->lemma);
    gv_buffer_free(&self->slot_name);
    return ok;
}

/* Counts a row, and folds its first column into `form`. */
static bool start_row(reader *self, const gv_value *row, gv_error *error) {
    if (self->rows == GV_MAX_WORDS)
        return gv_fail(error, "more than the limit of 10^8 rows");
    if (row[0].bytes.size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "'%.*s...' is over the limit of 64 KiB a word",
                       GV_SHOW(row[0].bytes));
    return gv_proceed_at(self->cancel, self->rows++, error) &&
           gv_fold(row[0].bytes, &self->form, error);
}

static bool read_word(void *state, const gv_value *row, gv_error *error) {
    reader *self = state;
    gv_readings *readings = self->readings;
    int64_t count = row[1].integer;
    uint32_t spelling;
    if (count < 0)
        return gv_fail(error, "the count of '%.*s' must be 0 or more", GV_SHOW(row[0].bytes));
    return start_row(self, row, error) &&
           gv_vocabulary_add(&readings->spellings, row[0].bytes, count, &spelling, error) &&
           GV_RESERVE(readings->word_of, readings->spelling_capacity, (size_t)spelling + 1,
                      error) &&
           gv_vocabulary_add(&readings->words, gv_buffer_str(&self->form), count,
                             &readings->word_of[spelling], error);
}

bool gv_readings_set_words(gv_readings *readings, gv_rows *vocabulary, const gv_cancel *cancel,
                           gv_error *error) {
    bool ok = read_all(&(reader){readings, .cancel = cancel}, vocabulary, read_word, error);
    readings->cancel = cancel;
    readings->attested = readings->words.words.count;
    return ok;
}

/* Folds the lemma into `lemma`. A form that has none is its own. */
static bool fold_lemma(reader *self, const gv_value *row, gv_error *error) {
    gv_str lemma = gv_str_trim(row[GV_LEXICON_LEMMA].bytes);
    return gv_fold(lemma.size && !gv_str_is(lemma, "_") ? lemma : row[GV_LEXICON_FORM].bytes,
                   &self->lemma, error);
}

static bool append_field(gv_buffer *name, gv_str field, gv_error *error) {
    return gv_buffer_append(name, gv_str_of("\t"), error) && gv_buffer_append(name, field, error);
}

/* Writes `lemma` and then the category into `slot_name`. */
static bool name_slot(reader *self, const gv_value *row, gv_error *error) {
    gv_buffer *name = &self->slot_name;
    if (!gv_buffer_set(name, gv_buffer_str(&self->lemma), error) ||
        !append_field(name, row[GV_LEXICON_POS].bytes, error) ||
        !append_field(name, row[GV_LEXICON_NUMBER].bytes, error))
        return false;
    for (gv_str rest = row[GV_LEXICON_FEATS].bytes, feature, key;
         gv_str_next(&rest, '|', &feature);)
        if (gv_str_split(feature, '=', &key, 1) > 1 && !gv_is_listed(FUSED_FEATURES, key) &&
            !append_field(name, feature, error))
            return false;
    return true;
}

static bool add_slot(reader *self, const gv_value *row, uint32_t *id, gv_error *error) {
    gv_readings *readings = self->readings;
    gv_str name = gv_buffer_str(&self->slot_name), pos = row[GV_LEXICON_POS].bytes;
    size_t known = readings->slot_names.count;
    if (!GV_RESERVE(readings->slots, readings->slot_capacity, known + 1, error) ||
        !gv_string_table_add(&readings->slot_names, name, id, error))
        return false;
    if (*id < known)
        return true;
    if (!gv_lexicon_check_tags(pos, (gv_str){0}, error))
        return false;
    gv_slot *slot = &readings->slots[*id];
    slot->word_class = gv_is_listed(NOUN_TAGS, pos)     ? GV_NOUN_CLASS
                       : gv_is_listed(CLOSED_TAGS, pos) ? GV_CLOSED_CLASS
                                                        : GV_OPEN_CLASS;
    slot->singular_noun = gv_str_is(pos, "NOUN") && gv_str_is(row[GV_LEXICON_NUMBER].bytes, "Sing");
    return gv_string_table_add(&readings->lemmas, gv_buffer_str(&self->lemma), &slot->lemma,
                               error) &&
           gv_string_table_add(&readings->categories, gv_str_from(name, self->lemma.size),
                               &slot->category, error);
}

static bool add_reading(gv_readings *readings, uint32_t word, uint32_t slot, gv_gender_set genders,
                        gv_error *error) {
    uint32_t key[] = {word, slot}, id;
    size_t known = readings->seen.count;
    if (!GV_RESERVE(readings->by_word, readings->reading_capacity, known + 1, error) ||
        !gv_string_table_add(&readings->seen, GV_KEY(key), &id, error))
        return false;
    gv_reading *reading = &readings->by_word[id];
    if (id == known)
        *reading = (gv_reading){.word = word, .slot = slot};
    reading->genders |= genders;
    reading->genderless |= genders == 0;
    return true;
}

static bool read_attested(void *state, const gv_value *row, gv_error *error) {
    reader *self = state;
    if (!start_row(self, row, error))
        return false;
    uint32_t word = gv_string_table_find(&self->readings->words.words, gv_buffer_str(&self->form));
    uint32_t slot;
    gv_gender_set genders;
    return word == GV_NO_ID ||
           (gv_gender_set_parse(row[GV_LEXICON_GENDER].bytes, &genders, error) &&
            fold_lemma(self, row, error) && name_slot(self, row, error) &&
            add_slot(self, row, &slot, error) &&
            add_reading(self->readings, word, slot, genders, error));
}

bool gv_readings_add(gv_readings *readings, gv_rows *lexicon, const gv_cancel *cancel,
                     gv_error *error) {
    return read_all(&(reader){readings, .cancel = cancel}, lexicon, read_attested, error);
}

static bool read_counterpart(void *state, const gv_value *row, gv_error *error) {
    reader *self = state;
    gv_readings *readings = self->readings;
    gv_gender_set genders;
    if (!gv_proceed_at(self->cancel, self->rows++, error) ||
        !gv_gender_set_parse(row[GV_LEXICON_GENDER].bytes, &genders, error))
        return false;
    if (!(genders & self->wanted) || gv_is_listed(NOUN_TAGS, row[GV_LEXICON_POS].bytes))
        return true;
    if (!fold_lemma(self, row, error))
        return false;
    if (gv_string_table_find(&readings->lemmas, gv_buffer_str(&self->lemma)) == GV_NO_ID)
        return true;
    if (!gv_fold(row[GV_LEXICON_FORM].bytes, &self->form, error) || !name_slot(self, row, error))
        return false;
    uint32_t slot = gv_string_table_find(&readings->slot_names, gv_buffer_str(&self->slot_name));
    uint32_t word;
    return slot == GV_NO_ID ||
           (gv_vocabulary_add(&readings->words, gv_buffer_str(&self->form), 0, &word, error) &&
            add_reading(readings, word, slot, genders, error));
}

bool gv_readings_add_counterparts(gv_readings *readings, gv_rows *lexicon, gv_gender_set genders,
                                  const gv_cancel *cancel, gv_error *error) {
    reader self = {readings, .cancel = cancel, .wanted = genders};
    return read_all(&self, lexicon, read_counterpart, error);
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

bool gv_readings_index(gv_readings *readings, gv_error *error) {
    size_t count = readings->seen.count;
    gv_string_table_free(&readings->seen);
    readings->by_slot = gv_alloc(count, sizeof *readings->by_slot, error);
    if (!readings->by_slot || !GV_RESERVE(readings->by_word, readings->reading_capacity, 1, error))
        return false;
    readings->slot_starts = sort_readings(readings->by_word, readings->by_slot, count,
                                          readings->slot_names.count, true, error);
    readings->word_starts = sort_readings(readings->by_slot, readings->by_word, count,
                                          readings->words.words.count, false, error);
    return readings->slot_starts && readings->word_starts;
}

void gv_readings_free(gv_readings *readings) {
    gv_vocabulary_free(&readings->spellings);
    gv_vocabulary_free(&readings->words);
    gv_string_table_free(&readings->lemmas);
    gv_string_table_free(&readings->categories);
    gv_string_table_free(&readings->slot_names);
    gv_string_table_free(&readings->seen);
    free(readings->word_of);
    free(readings->slots);
    free(readings->by_word);
    free(readings->by_slot);
    free(readings->word_starts);
    free(readings->slot_starts);
    *readings = (gv_readings){0};
}

gv_word_summary gv_readings_summary(const gv_readings *readings, uint32_t word) {
    gv_word_summary summary = {0};
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        gv_word_class word_class = readings->slots[reading->slot].word_class;
        summary.agrees |= gv_reading_agreement(readings, reading);
        summary.function_word |= word_class == GV_CLOSED_CLASS;
        summary.invariable |= reading->genderless && gv_reading_agreement(readings, reading);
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
