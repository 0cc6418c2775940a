#include "morphology/readings.h"

#include "base/limits.h"
#include "formats/lexicon/row.h"
#include "morphology/slots.h"
#include "text/fold.h"

#define NOUN_TAGS "NOUN PROPN"
#define CLOSED_TAGS "ADP AUX DET PRON"

/*
 * No paradigm has this many forms that differ only in gender and case. Such a slot's lemma is a
 * placeholder that looks like a word, such as UNKNOWN, and pairing its forms would be quadratic.
 */
enum { MOST_SLOT_FORMS = 500 };

typedef struct {
    gv_readings *readings;
    const gv_cancel *cancel;
    uint64_t rows;
    gv_gender_set wanted; /* of counterparts */
    gv_buffer form;
    gv_slot_namer namer;
} reader;

static bool read_all(reader *self, gv_rows *rows,
                     bool (*visit)(void *state, const gv_value *row, gv_error *error),
                     gv_error *error) {
    if (rows && !gv_slot_namer_init(&self->namer, error)) {
        gv_rows_close(rows);
        rows = NULL;
    }
    self->namer.folding = self->readings->folding;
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
    readings->attested = readings->words.words.count;
    return ok;
}

/* Finds or adds a slot. `name` starts with its lemma, of `lemma_size` bytes. */
static bool add_slot(gv_readings *readings, gv_str name, size_t lemma_size, uint32_t *id,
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
    slot->word_class = gv_is_listed(NOUN_TAGS, pos)     ? GV_NOUN_CLASS
                       : gv_is_listed(CLOSED_TAGS, pos) ? GV_CLOSED_CLASS
                                                        : GV_OPEN_CLASS;
    slot->determiner = gv_str_is(pos, "DET");
    slot->singular_noun = gv_str_is(pos, "NOUN") && gv_str_is(number, "Sing");
    return gv_lexicon_check_tags(pos, (gv_str){0}, error) &&
           gv_string_table_add(&readings->lemmas, (gv_str){name.data, lemma_size}, &slot->lemma,
                               error) &&
           gv_string_table_add(&readings->categories, category, &slot->category, error);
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
    if (word == GV_NO_ID)
        return true;
    gv_slot_namer *namer = &self->namer;
    bool ok = gv_row_genders(row, &genders, error) && gv_slot_namer_start(namer, row, error);
    while (ok && gv_slot_namer_next(namer, row, error))
        ok = add_slot(self->readings, gv_buffer_str(&namer->name), namer->lemma.size, &slot,
                      error) &&
             add_reading(self->readings, word, slot, genders, error);
    return !gv_failed(error);
}

bool gv_readings_add(gv_readings *readings, gv_rows *lexicon, const gv_cancel *cancel,
                     gv_error *error) {
    return read_all(&(reader){readings, .cancel = cancel}, lexicon, read_attested, error);
}

static bool read_counterpart(void *state, const gv_value *row, gv_error *error) {
    reader *self = state;
    gv_readings *readings = self->readings;
    gv_gender_set genders;
    if (!gv_proceed_at(self->cancel, self->rows++, error) || !gv_row_genders(row, &genders, error))
        return false;
    if (!(genders & self->wanted) || gv_is_listed(NOUN_TAGS, row[GV_LEXICON_POS].bytes))
        return true;
    gv_slot_namer *namer = &self->namer;
    bool ok = gv_slot_namer_start(namer, row, error);
    if (ok && gv_string_table_find(&readings->lemmas, gv_buffer_str(&namer->lemma)) == GV_NO_ID)
        return true;
    while (ok && gv_slot_namer_next(namer, row, error)) {
        uint32_t slot = gv_string_table_find(&readings->slot_names, gv_buffer_str(&namer->name));
        uint32_t word;
        ok = slot == GV_NO_ID ||
             (gv_fold_as(readings->folding, row[GV_LEXICON_FORM].bytes, &self->form, self->cancel,
                         error) &&
              gv_vocabulary_add(&readings->words, gv_buffer_str(&self->form), 0, &word, error) &&
              add_reading(readings, word, slot, genders, error));
    }
    return !gv_failed(error);
}

bool gv_readings_add_counterparts(gv_readings *readings, gv_rows *lexicon, gv_gender_set genders,
                                  const gv_cancel *cancel, gv_error *error) {
    reader self = {readings, .cancel = cancel, .wanted = genders};
    return read_all(&self, lexicon, read_counterpart, error);
}

/* Makes each form of an overfull slot its own lemma. */
static bool dissolve_overfull_slots(gv_readings *readings, size_t count, gv_error *error) {
    uint32_t *sizes = gv_alloc(readings->slot_names.count, sizeof *sizes, error);
    gv_buffer name = {0};
    bool ok = sizes != NULL;
    for (size_t i = 0; ok && i < count; i++)
        sizes[readings->by_word[i].slot]++;
    for (size_t i = 0; ok && i < count; i++) {
        gv_reading *reading = &readings->by_word[i];
        if (sizes[reading->slot] <= MOST_SLOT_FORMS)
            continue;
        gv_str form = readings->words.words.strings[reading->word];
        gv_str category = readings->categories.strings[readings->slots[reading->slot].category];
        ok = gv_buffer_set(&name, form, error) && gv_buffer_append(&name, category, error) &&
             add_slot(readings, gv_buffer_str(&name), form.size, &reading->slot, error);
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

bool gv_readings_index(gv_readings *readings, gv_error *error) {
    size_t count = readings->seen.count;
    gv_string_table_free(&readings->seen);
    readings->by_slot = gv_alloc(count, sizeof *readings->by_slot, error);
    if (!readings->by_slot ||
        !GV_RESERVE(readings->by_word, readings->reading_capacity, 1, error) ||
        !dissolve_overfull_slots(readings, count, error))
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
