#include "sqlite/plumbing/stored_numerals.h"

#include "sqlite/plumbing/stored_cache.h"

typedef struct {
    gv_string_table values, texts;
    uint32_t *latest;   /* by value: the last of its texts */
    uint32_t *previous; /* by text: another of the same value, or GV_NO_ID */
    size_t latest_capacity, previous_capacity;
} numerals;

static void release(void *object) {
    numerals *self = object;
    gv_string_table_free(&self->values);
    gv_string_table_free(&self->texts);
    free(self->latest);
    free(self->previous);
    free(self);
}

/* Equal numbers get equal bytes: adding zero turns -0.0 into 0.0. */
static double key_of(gv_value number) {
    return (number.type == GV_INTEGER ? (double)number.integer : number.real) + 0.0;
}

static bool add_numeral(void *object, const gv_value *row, gv_error *error) {
    numerals *self = object;
    double key = key_of(row[1]);
    size_t values = self->values.count, texts = self->texts.count;
    uint32_t value, text;
    if (row[0].type != GV_TEXT)
        return true;
    if (!gv_string_table_add(&self->texts, row[0].bytes, &text, error) ||
        !gv_string_table_add(&self->values, GV_KEY(key), &value, error) ||
        !GV_RESERVE(self->latest, self->latest_capacity, values + 1, error) ||
        !GV_RESERVE(self->previous, self->previous_capacity, texts + 1, error))
        return false;
    if (text == texts) {
        self->previous[text] = value == values ? GV_NO_ID : self->latest[value];
        self->latest[value] = text;
    }
    return true;
}

static void *load(gv_stored *table, size_t *bytes, gv_error *error) {
    numerals *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    if (!gv_rows_each(gv_stored_query(table, table->kind->numerals, NULL, 0, error), add_numeral,
                      self, error)) {
        release(self);
        return NULL;
    }
    *bytes = gv_string_table_bytes(&self->values) + gv_string_table_bytes(&self->texts) +
             (self->latest_capacity + self->previous_capacity) * sizeof(uint32_t);
    return self;
}

/* The number as SQLite writes it, which may be rounded, or 'Inf'. */
static bool add_written(sqlite3_value *number, gv_string_table *texts, gv_error *error) {
    sqlite3_value *copy = sqlite3_value_dup(number);
    const char *written = copy ? (const char *)sqlite3_value_text(copy) : NULL;
    uint32_t id;
    bool ok = written ? gv_string_table_add(texts, gv_str_of(written), &id, error)
                      : gv_fail_memory(error);
    sqlite3_value_free(copy);
    return ok;
}

bool gv_stored_numerals(gv_stored *table, sqlite3_value *number, gv_string_table *texts,
                        gv_error *error) {
    static const gv_cache_kind NUMERALS = {load, release};
    gv_value value;
    if (!gv_sql_value(number, &value, error) || !add_written(number, texts, error))
        return false;
    const numerals *self = gv_cache_get(table, &NUMERALS, error);
    if (!self)
        return false;
    double key = key_of(value);
    uint32_t id = gv_string_table_find(&self->values, GV_KEY(key));
    bool ok = true;
    for (uint32_t at = id == GV_NO_ID ? id : self->latest[id]; ok && at != GV_NO_ID;
         at = self->previous[at])
        ok = gv_string_table_add(texts, self->texts.strings[at], &id, error);
    gv_cache_let_go(table);
    return ok;
}
