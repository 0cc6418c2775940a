#include "formats/tabular/records.h"

#include "base/memory.h"
#include "base/number.h"

#define NO_BREAK_SPACE "\xC2\xA0"
#define MINUS_SIGN "\xE2\x88\x92"

static gv_str trim(gv_str text) {
    for (;;) {
        text = gv_str_trim(text);
        if (gv_str_starts(text, NO_BREAK_SPACE))
            text = gv_str_from(text, strlen(NO_BREAK_SPACE));
        else if (gv_str_ends(text, NO_BREAK_SPACE))
            text.size -= strlen(NO_BREAK_SPACE);
        else
            return text;
    }
}

bool gv_records_set(gv_records *records, size_t column, gv_str text, gv_error *error) {
    gv_record *open = &records->open;
    if (!GV_RESERVE(records->cells, records->cell_capacity, open->first + column + 1, error))
        return false;
    for (; open->width <= column; open->width++)
        records->cells[records->cell_count++] = gv_str_of("");
    text = trim(text);
    if (text.size == 0)
        return true;
    if (!(text.data = gv_arena_copy(&records->arena, text, error)))
        return false;
    open->filled += records->cells[open->first + column].size == 0;
    records->cells[open->first + column] = text;
    return true;
}

bool gv_records_finish(gv_records *records, int64_t line, gv_error *error) {
    bool empty = records->open.filled == 0;
    if (empty) {
        records->cell_count = records->open.first;
    } else {
        if (!GV_RESERVE(records->items, records->capacity, records->count + 1, error))
            return false;
        records->open.line = line;
        records->items[records->count++] = records->open;
    }
    records->open = (gv_record){.first = records->cell_count, .after_gap = empty};
    return true;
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
