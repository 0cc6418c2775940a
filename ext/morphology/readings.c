#include "morphology/readings.h"

#include "base/limits.h"
#include "formats/lexicon/row.h"
#include "morphology/slots.h"
#include "text/fold.h"

#define NOUN_TAGS "NOUN PROPN"
#define PARTICLE_TAGS "ADP ADV CCONJ PART SCONJ"
#define CLOSED_TAGS "ADP AUX DET PRON"

typedef struct {
    gv_readings *readings;
    const gv_cancel *cancel;
    uint64_t rows;
    gv_value_set wanted; /* of counterparts */
    gv_buffer form;
    gv_slot_namer namer;
} reader;

static bool read_all(reader *self, gv_rows *rows,
                     bool (*visit)(void *state, const gv_value *row, gv_error *error),
                     gv_error *error) {
    self->namer = (gv_slot_namer){self->readings->folding, .feature = &self->readings->feature};
    if (rows && !gv_slot_namer_init(&self->namer, error)) {
        gv_rows_close(rows);
        rows = NULL;
    }
    bool ok = gv_rows_each(rows, visit, self, error);
    gv_buffer_free(&self->form);
    gv_slot_namer_free(&self->namer);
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
           gv_fold_as(self->readings->folding, row[0].bytes, &self->form, self->cancel, error);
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
    readings->nouns_inflect = !gv_is_inherent(&readings->feature);
    readings->governed = gv_is_governed(&readings->feature);
    readings->attested = readings->words.words.count;
    return ok;
}

bool gv_readings_add_slot(gv_readings *readings, gv_str name, size_t lemma_size, uint32_t *id,
                          gv_error *error) {
    size_t known = readings->slot_names.count;
    if (!GV_RESERVE(readings->slots, readings->slot_capacity, known + 1, error) ||
        !gv_string_table_add(&readings->slot_names, name, id, error))
        return false;
    if (*id < known)
        return true;
    gv_str category = gv_str_from(name, lemma_size), fields[3] = {0};
    gv_str_split(category, '\t', fields, GV_COUNT(fields));
    gv_str pos = fields[1].size ? fields[1] : (gv_str){0}, number = fields[2];
    gv_slot *slot = &readings->slots[*id];
    *slot = (gv_slot){0};
    slot->word_class = gv_is_listed(NOUN_TAGS, pos)     ? GV_NOUN_CLASS
                       : gv_is_listed(CLOSED_TAGS, pos) ? GV_CLOSED_CLASS
                                                        : GV_OPEN_CLASS;
    slot->determiner = gv_str_is(pos, "DET");
    slot->preposition = gv_str_is(pos, "ADP");
    slot->particle = gv_is_listed(PARTICLE_TAGS, pos);
    slot->governs = readings->governed && slot->preposition;
    bool has_person = false;
    for (gv_str rest = category, field; gv_str_next(&rest, '\t', &field);) {
        slot->article |= slot->determiner &&
                         (gv_str_is(field, "PronType=Art") || gv_str_starts(field, "Definite="));
        slot->governs &= !gv_str_starts(field, "Gender="); /* Hindi का agrees */
        has_person |= gv_str_starts(field, "Person=");
        slot->personal |= gv_str_is(field, "PronType=Prs");
    }
    slot->personal &= has_person && gv_str_is(pos, "PRON");
    slot->plain_noun = gv_str_is(pos, "NOUN") && (!number.size || gv_str_is(number, "Sing"));
    return gv_lexicon_check_tags(pos, (gv_str){0}, error) &&
           gv_string_table_add(&readings->lemmas, (gv_str){name.data, lemma_size}, &slot->lemma,
                               error) &&
           gv_string_table_add(&readings->categories, category, &slot->category, error);
}

static bool add_reading(gv_readings *readings, gv_reading reading, const gv_value *row,
                        gv_error *error) {
    int64_t count = row[GV_LEXICON_COUNT].type == GV_NULL ? 0 : row[GV_LEXICON_COUNT].integer;
    gv_value_set genders = 0;
    if (readings->slots[reading.slot].plain_noun) {
        if (!gv_row_values(row, &(gv_agreement_feature){0}, &genders, error))
            return false;
        reading.genders = (uint8_t)genders;
        reading.animacy = (uint8_t)gv_row_animacy(row);
    }
    uint32_t key[] = {reading.word, reading.slot, (uint32_t)reading.values,
                      (uint32_t)(reading.values >> 32), reading.animacy},
             id;
    size_t known = readings->seen.count;
    if (!GV_RESERVE(readings->by_word, readings->reading_capacity, known + 1, error) ||
        !gv_string_table_add(&readings->seen, GV_KEY(key), &id, error))
        return false;
    if (id == known)
        readings->by_word[id] = reading;
    if (count < 0 || count > GV_MAX_TOKENS - readings->by_word[id].count)
        return gv_fail(error, "the count of '%.*s' must be from 0 to %lld",
                       GV_SHOW(row[GV_LEXICON_FORM].bytes), (long long)GV_MAX_TOKENS);
    readings->by_word[id].count += count;
    return true;
}

static bool read_attested(void *state, const gv_value *row, gv_error *error) {
    reader *self = state;
    gv_readings *readings = self->readings;
    if (!start_row(self, row, error))
        return false;
    gv_reading reading = {
        .word = gv_string_table_find(&readings->words.words, gv_buffer_str(&self->form))};
    if (reading.word == GV_NO_ID && readings->has_feature)
        return true;
    if (!gv_row_values(row, &readings->feature, &reading.values, error))
        return false;
    readings->has_rows = true;
    readings->has_feature |= reading.values != 0;
    gv_slot_namer *namer = &self->namer;
    bool ok = reading.word != GV_NO_ID && gv_slot_namer_start(namer, row, error);
    while (ok && gv_slot_namer_next(namer, row, error))
        ok = gv_readings_add_slot(readings, gv_buffer_str(&namer->name), namer->lemma.size,
                                  &reading.slot, error) &&
             add_reading(readings, reading, row, error);
    return !gv_failed(error);
}

bool gv_readings_add(gv_readings *readings, gv_rows *lexicon, const gv_cancel *cancel,
                     gv_error *error) {
    return read_all(&(reader){readings, .cancel = cancel}, lexicon, read_attested, error);
}

static bool read_counterpart(void *state, const gv_value *row, gv_error *error) {
    reader *self = state;
    gv_readings *readings = self->readings;
    gv_reading reading = {0};
    if (!gv_proceed_at(self->cancel, self->rows++, error) ||
        !gv_row_values(row, &readings->feature, &reading.values, error))
        return false;
    if (!(reading.values & self->wanted) || gv_is_listed(NOUN_TAGS, row[GV_LEXICON_POS].bytes))
        return true;
    gv_slot_namer *namer = &self->namer;
    bool ok = gv_slot_namer_start(namer, row, error);
    if (ok && gv_string_table_find(&readings->lemmas, gv_buffer_str(&namer->lemma)) == GV_NO_ID)
        return true;
    while (ok && gv_slot_namer_next(namer, row, error)) {
        reading.slot = gv_string_table_find(&readings->slot_names, gv_buffer_str(&namer->name));
        ok = reading.slot == GV_NO_ID ||
             (gv_fold_as(readings->folding, row[GV_LEXICON_FORM].bytes, &self->form, self->cancel,
                         error) &&
              gv_vocabulary_add(&readings->words, gv_buffer_str(&self->form), 0, &reading.word,
                                error) &&
              (reading.word < readings->attested || add_reading(readings, reading, row, error)));
    }
    return !gv_failed(error);
}

bool gv_readings_add_counterparts(gv_readings *readings, gv_rows *lexicon, gv_value_set values,
                                  const gv_cancel *cancel, gv_error *error) {
    reader self = {readings, .cancel = cancel, .wanted = values};
    return read_all(&self, lexicon, read_counterpart, error);
}

bool gv_readings_check_feature(const gv_readings *readings, gv_error *error) {
    return !readings->has_rows || readings->has_feature ||
           gv_fail(error,
                   "no row of the lexicon has the feature '%.80s'; set option 'feature' to one "
                   "that its column 'feats' names",
                   gv_agreement_name(&readings->feature));
}

void gv_readings_free(gv_readings *readings) {
    gv_string_table_free(&readings->feature.values);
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
