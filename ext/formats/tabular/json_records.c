#include "formats/tabular/json_records.h"

#include "base/number.h"
#include "base/utf8.h"
#include "formats/encoding.h"

enum { MOST_KEYS = 64 };

#define ADVICE "write a list of pairs, as pandas does with orient='records'"

typedef struct {
    gv_text_cursor *cursor;
    const gv_cancel *cancel;
    gv_records *records;
    gv_string_table keys; /* a key's id is its column */
    gv_buffer string, composed;
    gv_buffer word; /* the key of a map's member */
    uint64_t steps;
} parser;

typedef bool item_parser(parser *self, gv_error *error);

/* The next byte that is neither white space nor in a # or // comment, or 0 at the end. */
static char peek(gv_text_cursor *cursor) {
    for (bool comment = false; cursor->text.size > 0; cursor->text = gv_str_from(cursor->text, 1)) {
        char byte = cursor->text.data[0];
        comment = byte != '\n' &&
                  (comment || byte == '#' || (byte == '/' && gv_str_starts(cursor->text, "//")));
        if (!comment && byte != ' ' && byte != '\t' && byte != '\n')
            return byte;
        cursor->line += byte == '\n' && cursor->text.size > 1;
    }
    return 0;
}

static bool take(gv_text_cursor *cursor, char byte) {
    bool found = peek(cursor) == byte;
    cursor->text = gv_str_from(cursor->text, found);
    return found;
}

static bool unexpected(parser *self, const char *wanted, gv_error *error) {
    gv_str rest = self->cursor->text, line;
    if (!peek(self->cursor) || !gv_str_next(&rest, '\n', &line))
        return gv_fail(error, "the JSON ends where %s should be", wanted);
    return gv_fail(error, "the JSON has '%.*s' where %s should be; " ADVICE, GV_SHOW(line), wanted);
}

/* Reads one \uXXXX as two big-endian bytes. */
static bool take_unit(gv_str *text, char *unit) {
    static const char digits[] = "0123456789abcdef";
    if (text->size < 6 || !gv_str_starts(*text, "\\u"))
        return false;
    unsigned value = 0;
    for (size_t i = 2; i < 6; i++) {
        const char *digit = memchr(digits, gv_ascii_lower(text->data[i]), sizeof digits - 1);
        if (!digit)
            return false;
        value = value * 16 + (unsigned)(digit - digits);
    }
    unit[0] = (char)(value >> 8), unit[1] = (char)value;
    *text = gv_str_from(*text, 6);
    return true;
}

static bool parse_escape(parser *self, gv_error *error) {
    static const char written[] = "\"\\/bfnrt", meant[] = "\"\\/\b\f\n\r\t";
    gv_str *text = &self->cursor->text;
    const char *simple = text->size > 1 ? memchr(written, text->data[1], sizeof written - 1) : NULL;
    if (simple) {
        *text = gv_str_from(*text, 2);
        return gv_buffer_append(&self->string, (gv_str){meant + (simple - written), 1}, error);
    }
    char units[4];
    if (!take_unit(text, units) || ((units[0] & 0xFC) == 0xD8 && !take_unit(text, units + 2)))
        return unexpected(self, "a whole escape", error);
    gv_str bytes = {units, (units[0] & 0xFC) == 0xD8 ? 4 : 2};
    gv_decoder utf16 = {0};
    bool ok = gv_decoder_open(&utf16, "UTF-16BE", error) &&
              gv_decode(&utf16, &bytes, true, &self->string, NULL, error);
    gv_decoder_close(&utf16);
    return ok;
}

static bool parse_string(parser *self, gv_str *string, gv_error *error) {
    gv_str *text = &self->cursor->text;
    if (!take(self->cursor, '"'))
        return unexpected(self, "a string", error);
    for (self->string.size = 0; !gv_str_starts(*text, "\"");) {
        size_t size = 0;
        while (size < text->size && !strchr("\"\\\n", text->data[size]))
            size++;
        if (size == text->size || text->data[size] == '\n')
            return gv_fail(error, "a JSON string is not closed");
        if (!gv_buffer_append(&self->string, (gv_str){text->data, size}, error))
            return false;
        *text = gv_str_from(*text, size);
        if (text->data[0] == '\\' && !parse_escape(self, error))
            return false;
    }
    *text = gv_str_from(*text, 1);
    *string = gv_buffer_str(&self->string);
    if (!gv_utf8_valid(*string) || gv_str_contains(*string, '\0'))
        return gv_fail(error, "a JSON string holds a NUL or half of a surrogate pair");
    return gv_utf8_normalize(string, &self->composed, error);
}

static bool parse_cell(parser *self, size_t column, gv_error *error) {
    gv_str cell, *text = &self->cursor->text;
    if (peek(self->cursor) == '"')
        return parse_string(self, &cell, error) &&
               gv_records_set(self->records, column, cell, error);
    cell = (gv_str){text->data, 0};
    while (cell.size < text->size && !strchr(",]} \t\n", text->data[cell.size]))
        cell.size++;
    double number;
    bool absent = gv_str_is(cell, "null") || gv_str_is(cell, "NaN");
    if (!absent && !gv_str_is(cell, "true") && !gv_str_is(cell, "false") &&
        !gv_parse_real(cell, &number))
        return unexpected(self, "a word or a number", error);
    *text = gv_str_from(*text, cell.size);
    return gv_records_set(self->records, column, absent ? gv_str_of("") : cell, error);
}

/* Parses a list or an object, whose opening bracket comes next. */
static bool parse_items(parser *self, item_parser *parse_item, gv_error *error) {
    char closing = peek(self->cursor) == '[' ? ']' : '}';
    self->cursor->text = gv_str_from(self->cursor->text, 1);
    while (!take(self->cursor, closing)) {
        if (!gv_proceed_at(self->cancel, self->steps++, error) || !parse_item(self, error))
            return false;
        if (!take(self->cursor, ',') && peek(self->cursor) != closing)
            return unexpected(self, "a comma or a closing bracket", error);
    }
    return true;
}

static bool parse_key(parser *self, gv_str *key, gv_error *error) {
    return parse_string(self, key, error) &&
           (take(self->cursor, ':') || unexpected(self, "a colon", error));
}

static bool parse_element(parser *self, gv_error *error) {
    return parse_cell(self, self->records->open.width, error);
}

static bool parse_member(parser *self, gv_error *error) {
    gv_str key;
    uint32_t column;
    if (!parse_key(self, &key, error) || !gv_string_table_add(&self->keys, key, &column, error))
        return false;
    if (column >= MOST_KEYS)
        return gv_fail(error, "the objects have more than the limit of %d keys", MOST_KEYS);
    if (gv_cell(self->records, &self->records->open, column).size > 0)
        return gv_fail(error, "an object has the key '%.*s' twice", GV_SHOW(key));
    return parse_cell(self, column, error);
}

static bool parse_row(parser *self, gv_error *error) {
    char opening = peek(self->cursor);
    int64_t line = self->cursor->line;
    if (opening != '[' && opening != '{')
        return unexpected(self, "a pair", error);
    return parse_items(self, opening == '[' ? parse_element : parse_member, error) &&
           gv_records_finish(self->records, line, error);
}

static bool parse_translation(parser *self, gv_error *error) {
    return (peek(self->cursor) == '"' || unexpected(self, "a word", error)) &&
           gv_records_set(self->records, 0, gv_buffer_str(&self->word), error) &&
           parse_cell(self, 1, error) &&
           gv_records_finish(self->records, self->cursor->line, error);
}

static bool parse_mapping(parser *self, gv_error *error) {
    gv_str key;
    if (!parse_key(self, &key, error) || !gv_buffer_set(&self->word, key, error))
        return false;
    return peek(self->cursor) == '[' ? parse_items(self, parse_translation, error)
                                     : parse_translation(self, error);
}

/* Whether the object that comes next is all there is, and its first two keys are not headings. */
static bool is_map(gv_text_cursor cursor, const gv_labels *labels) {
    gv_str text = cursor.text, keys[2] = {{0}};
    size_t depth = 0, key_count = 0, at = 0;
    for (gv_str string = {0}; at < text.size && (at == 0 || depth > 0); at++) {
        char byte = text.data[at];
        if (byte == '"') {
            size_t start = ++at;
            while (at + 1 < text.size && text.data[at] != '"')
                at += 1 + (text.data[at] == '\\');
            string = (gv_str){text.data + start, at - start};
        }
        if (byte == ':' && depth == 1 && key_count < GV_COUNT(keys))
            keys[key_count++] = string;
        depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
    }
    cursor.text = gv_str_from(text, gv_min_size(at, text.size));
    return !peek(&cursor) && !gv_headings_pair_up(labels, keys[0], keys[1]);
}

static bool parse_document(parser *self, const gv_labels *labels, gv_error *error) {
    char opening = peek(self->cursor);
    if (opening == '{' && is_map(*self->cursor, labels))
        return parse_items(self, parse_mapping, error);
    while (peek(self->cursor)) {
        gv_text_cursor inside = *self->cursor;
        bool holds_rows = take(&inside, '[') && peek(&inside) && strchr("[{", peek(&inside));
        if (!gv_proceed_at(self->cancel, self->steps++, error) ||
            !(holds_rows ? parse_items(self, parse_row, error) : parse_row(self, error)))
            return false;
    }
    return true;
}

/* An object may leave keys out, so only the end of the file tells them all. */
static bool put_keys_first(parser *self, gv_error *error) {
    gv_records *records = self->records;
    size_t count = records->count;
    for (size_t column = 0; column < self->keys.count; column++)
        if (!gv_records_set(records, column, self->keys.strings[column], error))
            return false;
    if (!gv_records_finish(records, 1, error))
        return false;
    if (records->count > count) {
        gv_record keys = records->items[count];
        memmove(records->items + 1, records->items, count * sizeof keys);
        records->items[0] = keys;
    }
    return true;
}

bool gv_looks_like_json(gv_str text) {
    gv_text_cursor cursor = {.text = text};
    const char *next = take(&cursor, '[') ? "[{\"]" : take(&cursor, '{') ? "\"}" : NULL;
    return next && peek(&cursor) && strchr(next, peek(&cursor));
}

bool gv_json_records(gv_text_cursor *cursor, const gv_labels *labels, const gv_cancel *cancel,
                     gv_records *records, bool *has_keys, gv_error *error) {
    parser self = {.cursor = cursor, .cancel = cancel, .records = records};
    cursor->line++;
    bool ok = parse_document(&self, labels, error) && put_keys_first(&self, error);
    *has_keys = self.keys.count > 0;
    gv_string_table_free(&self.keys);
    gv_buffer_free(&self.string);
    gv_buffer_free(&self.composed);
    gv_buffer_free(&self.word);
    return ok;
}
