#include "morphology/noun_set.h"

#include "base/limits.h"
#include "formats/tabular/records.h"
#include "text/fold.h"

enum { NO_GENDER = UINT8_MAX - 1, SEVERAL_GENDERS };

/* The rows as they come, before they are sifted and sorted. */
typedef struct {
    gv_noun_set nouns;
    size_t capacity, given_capacity; /* of nouns.genders and nouns.as_given */
    gv_str labels[GV_MAX_GENDERS];   /* by gender: its first spelling in bytewise order */
    uint8_t label_count;
    const gv_model *known;
    gv_buffer folded;
    const gv_cancel *cancel;
    uint64_t rows;
} reading;

static bool is_known(const reading *self, gv_str word) {
    return self->known && gv_string_table_find(&self->known->words, word) != GV_NO_ID;
}

/* Besides a table's usual spellings, those of databases, CoNLL-U and people. */
static bool means_missing(gv_str label) {
    static const char *const MISSING[] = {"\\N", "_", "-", "?", "n.a."};
    for (size_t i = 0; i < GV_COUNT(MISSING); i++)
        if (gv_str_is_nocase(label, MISSING[i]))
            return true;
    return gv_cell_is_missing(label);
}

/* Makes `*kept` a copy of `text` if that comes first. */
static bool keep_first(reading *self, gv_str *kept, gv_str text, gv_error *error) {
    if (!kept->data || gv_str_compare(text, *kept) < 0)
        *kept = (gv_str){gv_arena_copy(&self->nouns.spellings, text, error), text.size};
    return kept->data != NULL;
}

static bool find_gender(reading *self, gv_str label, uint8_t *gender, gv_error *error) {
    *gender = NO_GENDER;
    if (means_missing(label))
        return true;
    for (*gender = 0; *gender < self->label_count; ++*gender)
        if (gv_str_is_nocase(label, self->labels[*gender].data))
            break;
    if (*gender == GV_MAX_GENDERS)
        return gv_fail(error, "'%.*s' passes the limit of %d genders; check the column 'gender'",
                       GV_SHOW(label), GV_MAX_GENDERS);
    self->label_count += *gender == self->label_count;
    return keep_first(self, &self->labels[*gender], label, error);
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    reading *self = state;
    gv_noun_set *nouns = &self->nouns;
    if (!gv_proceed_at(self->cancel, self->rows++, error))
        return false;
    if (row[0].type == GV_NULL)
        return true;
    gv_str word = row[0].bytes;
    uint32_t found = GV_NO_ID;
    if (self->known && !gv_model_find(self->known, word, &found, self->cancel, error))
        return false;
    if (found != GV_NO_ID) {
        word = self->known->words.strings[found];
    } else {
        if (!gv_fold_as(nouns->folding, word, &self->folded, self->cancel, error))
            return false;
        word = gv_buffer_str(&self->folded);
    }
    size_t before = nouns->words.count;
    uint32_t id;
    uint8_t gender;
    if (!find_gender(self, gv_str_trim(row[1].bytes), &gender, error) ||
        !gv_string_table_add(&nouns->words, word, &id, error) ||
        !GV_RESERVE(nouns->genders, self->capacity, nouns->words.count, error) ||
        !GV_RESERVE(nouns->as_given, self->given_capacity, nouns->words.count, error))
        return false;
    if (id >= GV_MAX_WORDS)
        return gv_fail(error, "there are more nouns than the limit of %d words", GV_MAX_WORDS);
    if (id == before) {
        nouns->genders[id] = NO_GENDER;
        nouns->as_given[id] = (gv_str){0};
    }
    if (gender == NO_GENDER)
        return true;
    bool agrees = nouns->genders[id] == NO_GENDER || nouns->genders[id] == gender;
    nouns->genders[id] = agrees ? gender : SEVERAL_GENDERS;
    return keep_first(self, &nouns->as_given[id], row[0].bytes, error);
}

static int compare_strings(const void *a, const void *b) {
    return gv_str_compare(*(const gv_str *)a, *(const gv_str *)b);
}

static bool add_sorted(gv_string_table *table, gv_str *strings, size_t count, gv_error *error) {
    qsort(strings, count, sizeof *strings, compare_strings);
    uint32_t id;
    for (size_t i = 0; i < count; i++)
        if (!gv_string_table_add(table, strings[i], &id, error))
            return false;
    return true;
}

/* Fills the set's words and labels with those that are kept, and counts the others. */
static bool sift(gv_noun_set *set, const reading *self, gv_error *error) {
    const gv_noun_set *read = &self->nouns;
    gv_str *words = gv_alloc(read->words.count, sizeof *words, error), labels[GV_MAX_GENDERS];
    if (!words)
        return false;
    bool used[GV_MAX_GENDERS] = {0};
    size_t word_count = 0, label_count = 0;
    for (size_t id = 0; id < read->words.count; id++) {
        uint8_t gender = read->genders[id];
        if (gender == NO_GENDER) {
            set->missing++;
        } else if (gender == SEVERAL_GENDERS) {
            set->dropped++;
        } else if (self->known && !is_known(self, read->words.strings[id])) {
            set->unknown++;
        } else {
            words[word_count++] = read->words.strings[id];
            if (!used[gender])
                labels[label_count++] = self->labels[gender];
            used[gender] = true;
        }
    }
    bool ok = add_sorted(&set->words, words, word_count, error) &&
              add_sorted(&set->labels, labels, label_count, error);
    free(words);
    return ok;
}

bool gv_noun_set_read(gv_noun_set *set, gv_rows *rows, const gv_model *known,
                      const gv_cancel *cancel, gv_error *error) {
    *set = (gv_noun_set){.folding = set->folding, .feature = set->feature};
    reading self = {.nouns.folding = set->folding, .known = known, .cancel = cancel};
    bool ok = gv_rows_each(rows, add_row, &self, error) && sift(set, &self, error);
    ok = ok && (set->as_given = gv_alloc(set->words.count, sizeof *set->as_given, error)) &&
         (set->genders = gv_alloc(set->words.count, sizeof *set->genders, error));
    for (size_t id = 0; ok && id < set->words.count; id++) {
        uint32_t read_id = gv_string_table_find(&self.nouns.words, set->words.strings[id]);
        gv_str label = self.labels[self.nouns.genders[read_id]];
        set->as_given[id] = self.nouns.as_given[read_id];
        set->genders[id] = (uint8_t)gv_string_table_find(&set->labels, label);
    }
    set->spellings = self.nouns.spellings;
    self.nouns.spellings = (gv_arena){0};
    gv_noun_set_free(&self.nouns);
    gv_buffer_free(&self.folded);
    return ok;
}

void gv_noun_set_free(gv_noun_set *set) {
    gv_string_table_free(&set->words);
    gv_string_table_free(&set->labels);
    free(set->genders);
    free(set->as_given);
    gv_arena_free(&set->spellings);
    set->genders = NULL;
    set->as_given = NULL;
}
