#include "formats/tabular/records.h"

#include <utf8proc.h>

#include "base/number.h"
#include "base/utf8.h"

#define MINUS_SIGN "\xE2\x88\x92"

/* A last joiner spells a letter in Malayalam, and the marks past U+FFFF spell flags. */
static bool is_invisible(int32_t c) {
    enum { ZERO_WIDTH_JOINER = 0x200D };
    if (c < 0x80)
        return c == ' ' || (c >= '\t' && c <= '\r');
    utf8proc_category_t category = utf8proc_category(c);
    return category == UTF8PROC_CATEGORY_ZS ||
           (category == UTF8PROC_CATEGORY_CF && c != ZERO_WIDTH_JOINER && c <= 0xFFFF);
}

static bool may_be_invisible(char byte) {
    return (signed char)byte <= ' ';
}

static gv_str trim(gv_str text) {
    for (size_t at = 0;
         text.size > 0 && may_be_invisible(text.data[0]) && is_invisible(gv_utf8_next(text, &at));
         at = 0)
        text = gv_str_from(text, at);
    while (text.size > 0 && may_be_invisible(text.data[text.size - 1])) {
        size_t last = text.size - 1;
        while (last > 0 && (text.data[last] & 0xC0) == 0x80)
            last--;
        if (!is_invisible(gv_utf8_next(text, &(size_t){last})))
            break;
        text.size = last;
    }
    return text;
}

bool gv_records_add(gv_records *records, gv_str text, gv_error *error) {
    if (records->open.width == GV_MOST_CELLS) {
        records->open.fault = "the row has more than the limit of 16384 cells";
        return true;
    }
    if (!GV_RESERVE(records->cells, records->cell_capacity, records->cell_count + 1, error))
        return false;
    records->cells[records->cell_count++] = text = trim(text);
    records->open.width++;
    records->open.filled += text.size > 0;
    return true;
}

bool gv_records_add_copy(gv_records *records, gv_str text, gv_error *error) {
    text.data = gv_arena_copy(&records->arena, text, error);
    return text.data && gv_records_add(records, text, error);
}

bool gv_records_finish(gv_records *records, int64_t line, gv_error *error) {
    bool empty = records->open.filled == 0 && !records->open.fault;
    if (!GV_RESERVE(records->items, records->capacity, records->count + 1, error))
        return false;
    records->open.line = line;
    if (empty)
        records->cell_count = records->open.first;
    else
        records->items[records->count++] = records->open;
    records->open = (gv_record){.first = records->cell_count, .after_gap = empty};
    return true;
}

void gv_records_clear(gv_records *records) {
    records->count = records->cell_count = 0;
    records->open = (gv_record){0};
    gv_arena_free(&records->arena);
}

void gv_records_free(gv_records *records) {
    free(records->items);
    free(records->cells);
    gv_arena_free(&records->arena);
    *records = (gv_records){0};
}

bool gv_cell_number(gv_str cell, double *number) {
    char plain[64];
    size_t size = 0;
    if (cell.size >= sizeof plain)
        return gv_parse_real(cell, number);
    if (gv_str_starts(cell, MINUS_SIGN)) {
        plain[size++] = '-';
        cell = gv_str_from(cell, strlen(MINUS_SIGN));
    }
    for (size_t i = 0; i < cell.size; i++)
        plain[size++] = (char)(cell.data[i] == ',' ? '.' : cell.data[i]);
    return gv_parse_real((gv_str){plain, size}, number);
}

bool gv_cell_is_not_finite(gv_str cell) {
    cell = gv_str_from(cell, gv_str_starts(cell, "-") || gv_str_starts(cell, "+"));
    return gv_str_is_nocase(cell, "nan") || gv_str_is_nocase(cell, "inf") ||
           gv_str_is_nocase(cell, "infinity");
}

bool gv_cell_is_missing(gv_str cell) {
    static const char *const spellings[] = {"", "NA", "N/A", "#N/A", "<NA>", "NaN", "NULL", "None"};
    for (size_t i = 0; i < GV_COUNT(spellings); i++)
        if (gv_str_is_nocase(cell, spellings[i]))
            return true;
    return false;
}

bool gv_cell_is_word(gv_str cell) {
    double number;
    for (size_t i = 0; i < cell.size; i++) {
        unsigned char byte = (unsigned char)gv_ascii_lower(cell.data[i]);
        if (byte >= 0x80 || (byte >= 'a' && byte <= 'z'))
            return !gv_cell_number(cell, &number);
    }
    return false;
}
