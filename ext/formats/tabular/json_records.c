/*
 * JSON as records: a list of lists or of objects, one of those on each line, or one object that
 * maps each word to a value or to a list of them. The keys of objects become the header.
 */
#include "base/number.h"
#include "base/utf8.h"
#include "formats/json_text.h"
#include "formats/tabular/sheet.h"

#define BLANKS " \t\n"
#define ADVICE "write a list of rows, as pandas does with orient='records'"

enum { MOST_KEYS = 64 }; /* each row gets a cell for every key */

typedef struct {
    const gv_sheet *sheet;
    gv_records *records;
    gv_file *file;        /* whose row_line is that of `rest` */
    gv_str rest;          /* the text from the next value on */
    gv_string_table keys; /* a key's id is its column */
    gv_buffer composed;
    bool map;
    uint64_t steps;
    gv_error *error;
} reader;

/* Moves past `size` bytes and the blanks after them. */
static void advance(reader *self, size_t size) {
    size += strspn(self->rest.data + size, BLANKS);
    for (size_t at = 0; at < size && at + 1 < self->rest.size; at++)
        self->file->row_line += self->rest.data[at] == '\n';
    self->rest = gv_str_from(self->rest, size);
}

static bool take(reader *self, char byte) {
    bool found = self->rest.data[0] == byte;
    advance(self, found);
    return found;
}

/* The list or object that comes next, and its size in the text. */
static json_t *load(reader *self, size_t *size) {
    json_error_t fault;
    json_t *value = gv_try_json(self->rest, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &fault,
                                self->file->cancel, self->error);
    *size = (size_t)fault.position;
    if (value || gv_failed(self->error))
        return value;
    self->file->row_line += fault.line > 1 ? fault.line - 1 : 0;
    gv_error_set(self->error, GV_INVALID, "invalid JSON: %s; " ADVICE, fault.text);
    return NULL;
}

static bool add_text(reader *self, const char *text) {
    gv_str cell = gv_str_of(text);
    return gv_utf8_normalize(&cell, &self->composed, self->error) &&
           (cell.data = gv_arena_copy(&self->records->arena, cell, self->error)) &&
           gv_records_add(self->records, cell, self->error);
}

static bool add_cell(reader *self, const json_t *value) {
    if (json_is_array(value) || json_is_object(value))
        return gv_fail(self->error, "the JSON nests where a word or a number should be; " ADVICE);
    if (json_is_number(value))
        return add_text(self, gv_format_real(json_number_value(value)).text);
    return add_text(self, json_is_string(value)  ? json_string_value(value)
                          : json_is_true(value)  ? "true"
                          : json_is_false(value) ? "false"
                                                 : "");
}

static bool add_row(reader *self, json_t *row) {
    bool ok = true;
    const char *key;
    json_t *value;
    json_object_foreach(row, key, value) {
        ok = ok && gv_string_table_add(&self->keys, gv_str_of(key), &(uint32_t){0}, self->error);
    }
    if (self->keys.count > MOST_KEYS)
        return gv_fail(self->error, "the objects have more than the limit of %d keys", MOST_KEYS);
    for (size_t i = 0; ok && json_is_object(row) && i < self->keys.count; i++)
        ok = add_cell(self, json_object_get(row, self->keys.strings[i].data));
    for (size_t i = 0; ok && i < json_array_size(row); i++)
        ok = add_cell(self, json_array_get(row, i));
    return ok && gv_records_finish(self->records, self->file->row_line, self->error);
}

static bool add_map(reader *self, json_t *map) {
    const char *key;
    json_t *value;
    json_object_foreach(map, key, value) {
        bool several = json_array_size(value) > 0;
        for (size_t i = 0; i < (several ? json_array_size(value) : 1); i++)
            if (!add_text(self, key) ||
                !add_cell(self, several ? json_array_get(value, i) : value) ||
                !gv_records_finish(self->records, self->file->row_line, self->error))
                return false;
    }
    return true;
}

/* An object that is all there is, unless its first two keys are headings. */
static bool is_map(const reader *self, json_t *value, size_t size) {
    gv_str keys[2] = {{"", 0}, {"", 0}};
    void *at = json_object_iter(value);
    for (size_t i = 0; at && i < GV_COUNT(keys); i++, at = json_object_iter_next(value, at))
        keys[i] = gv_str_of(json_object_iter_key(at));
    return json_is_object(value) && self->records->count == 0 &&
           gv_str_trim(gv_str_from(self->rest, size)).size == 0 &&
           !gv_sheet_names_columns(self->sheet, keys, GV_COUNT(keys));
}

static bool read_value(reader *self) {
    size_t size;
    json_t *value = load(self, &size);
    self->map = value && is_map(self, value, size);
    bool ok = value && !gv_failed(self->error) && (self->map ? add_map : add_row)(self, value);
    json_decref(value);
    if (ok)
        advance(self, size);
    return ok;
}

/* A list of rows is loaded a row at a time, so that each has its own line. */
static bool read_list_or_value(reader *self) {
    const char *inside = self->rest.data + 1 + strspn(self->rest.data + 1, BLANKS);
    if ((*inside != '[' && *inside != '{') || !take(self, '['))
        return read_value(self);
    do {
        if (!read_value(self))
            return false;
    } while (take(self, ','));
    return take(self, ']') || gv_fail(self->error, "invalid JSON: ',' or ']' expected");
}

/* Under comments or a code fence too, so that they are refused and not read as cells. */
bool gv_looks_like_json(const char *text) {
    while (*(text += strspn(text, BLANKS)) && strchr("#/`", *text))
        text += strcspn(text, "\n");
    if ((*text != '[' && *text != '{') || text[1] == '\t')
        return false;
    char next = text[1 + strspn(text + 1, BLANKS)];
    return next && strchr(*text == '[' ? "[{\"]" : "\"}", next);
}

bool gv_sheet_read_json(gv_sheet *sheet, gv_file *file, gv_error *error) {
    reader self = {sheet, &sheet->records, file, .rest = sheet->splitter.text, .error = error};
    bool ok = true;
    file->row_line = 1;
    for (advance(&self, 0); ok && self.rest.size > 0;)
        ok = read_list_or_value(&self);
    /* Only the end tells all the keys, so the header lies past the last record. */
    size_t count = sheet->records.count;
    for (size_t column = 0; ok && column < self.keys.count; column++)
        ok = add_text(&self, self.keys.strings[column].data);
    ok = ok && gv_records_finish(&sheet->records, file->row_line, error);
    if (sheet->records.count > count)
        sheet->header = &sheet->records.items[--sheet->records.count];
    sheet->splitter.text.size = 0;
    gv_string_table_free(&self.keys);
    gv_buffer_free(&self.composed);
    return ok && (sheet->header || self.map || gv_sheet_find_header(sheet, file, error));
}
