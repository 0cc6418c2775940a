#include "base/row_list.h"
#include "base/string_table.h"
#include "formats/lexicon.h"

enum { WIDTH = GV_READ_LEXICON_COUNT + 1 };

typedef struct {
    gv_rows rows;
    gv_rows *source;
    gv_tag_set *tags;
    bool source_ended;
    gv_buffer key;
    gv_string_table keys; /* in the order of `counted` */
    gv_row_list *counted;
    gv_value values[WIDTH];
} counting_rows;

static bool count_token(counting_rows *self, gv_error *error) {
    uint32_t at;
    if (!gv_lexicon_row_key(self->values, &self->key, error) ||
        !gv_string_table_add(&self->keys, gv_buffer_str(&self->key), &at, error))
        return false;
    if (at == self->counted->count)
        return gv_row_list_add(self->counted, self->values, error);
    gv_row_list_row(self->counted, at)[GV_READ_LEXICON_COUNT].integer++;
    return true;
}

static bool next_row(gv_rows *rows, gv_error *error) {
    counting_rows *self = (counting_rows *)rows;
    while (!self->source_ended && gv_rows_next(self->source, error)) {
        const gv_value *row = self->source->values;
        memcpy(self->values, row, GV_LEXICON_TEXTS * sizeof *row);
        memcpy(self->values + GV_LEXICON_TEXTS, row + GV_LEXICON_WIDTH, 2 * sizeof *row);
        self->values[GV_READ_LEXICON_COUNT] = row[GV_LEXICON_COUNT];
        rows->once = self->source->once;
        rows->skipped = self->source->skipped;
        if (row[GV_LEXICON_COUNT].type == GV_NULL)
            return true;
        if (!count_token(self, error))
            return false;
    }
    self->source_ended = true;
    if (gv_failed(error) || !gv_rows_next(&self->counted->rows, error))
        return false;
    memcpy(self->values, self->counted->rows.values, sizeof self->values);
    return true;
}

static void locate_row(const gv_rows *rows, gv_error *error) {
    gv_rows_locate(((const counting_rows *)rows)->source, error);
}

static void close_rows(gv_rows *rows) {
    counting_rows *self = (counting_rows *)rows;
    gv_rows_close(self->source);
    gv_tag_set_free(self->tags);
    gv_buffer_free(&self->key);
    gv_string_table_free(&self->keys);
    gv_row_list_finish(self->counted, false);
    free(self);
}

gv_rows *gv_lexicon_rows(gv_rows *source, gv_tag_set *tags, gv_error *error) {
    counting_rows *self = source ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_rows_close(source);
        gv_tag_set_free(tags);
        return NULL;
    }
    self->rows = (gv_rows){
        .next = next_row, .locate = locate_row, .close = close_rows, .values = self->values};
    self->source = source;
    self->tags = tags;
    if ((self->counted = gv_row_list_new(WIDTH, error)))
        return &self->rows;
    close_rows(&self->rows);
    return NULL;
}
