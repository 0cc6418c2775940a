#include "formats/tabular/records.h"

#include <utf8proc.h>

#include "base/number.h"
#include "base/utf8.h"

#define MINUS_SIGN "\xE2\x88\x92"

/* A last joiner spells a letter in Malayalam, and the marks past U+FFFF spell flags. */
static inline bool is_invisible(gv_str text, size_t *at) {
    enum { ZERO_WIDTH_JOINER = 0x200D };
    int32_t c = text.data[*at] & 0x80 ? gv_utf8_next(text, at) : text.data[(*at)++];
    if (c < 0x80)
        return c == ' ' || (c >= '\t' && c <= '\r');
    utf8proc_category_t category = utf8proc_category(c);
    return category == UTF8PROC_CATEGORY_ZS ||
           (category == UTF8PROC_CATEGORY_CF && c != ZERO_WIDTH_JOINER && c <= 0xFFFF);
}

static gv_str trim(gv_str text) {
    for (size_t at = 0; text.size > 0 && is_invisible(text, &at); at = 0)
        text = gv_str_from(text, at);
    for (size_t last = text.size; last-- > 0; text.size = last) {
        while (last > 0 && (text.data[last] & 0xC0) == 0x80)
            last--;
        if (!is_invisible(text, &(size_t){last}))
            break;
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
    if (text.size > 0)
        records->open.filled++, records->open.reach = records->open.width;
    return true;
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

size_t gv_count_words(const gv_records *records, const gv_record *record) {
    size_t count = 0;
    for (size_t column = 0; column < record->width; column++)
        count += gv_cell_is_word(gv_cell(records, record, column));
    return count;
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
    for (size_t i = 0; i < cell.size; i++)
        if (cell.data[i] & 0x80 || gv_ascii_lower(cell.data[i]) != gv_ascii_upper(cell.data[i]))
            return !gv_cell_number(cell, &(double){0});
    return false;
}
