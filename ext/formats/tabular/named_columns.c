#include "formats/tabular/named_columns.h"

#include "formats/tabular/columns.h"

enum { LONGEST_NAME = 32, MOST_ROWS_ABOVE = 16 };

bool gv_is_named(gv_str cell, const char *names) {
    char plain[LONGEST_NAME];
    size_t size = 0;
    if (cell.size > LONGEST_NAME)
        return false;
    for (size_t i = 0; i < cell.size; i++)
        if (!gv_str_contains(gv_str_of(" _-."), cell.data[i]))
            plain[size++] = gv_ascii_lower(cell.data[i]);
    gv_str rest = gv_str_of(names), name;
    while (names && gv_str_next(&rest, ' ', &name))
        if (gv_str_equal(name, (gv_str){plain, size}))
            return true;
    return false;
}

static size_t column_of(const gv_sheet *sheet, const gv_record *row, const char *names) {
    for (size_t column = 0; column < row->width; column++)
        if (gv_is_named(gv_cell(&sheet->records, row, column), names))
            return column;
    return GV_NO_COLUMN;
}

static bool names_roles(const gv_sheet *sheet, const gv_record *row, gv_headings headings) {
    for (size_t role = 0; role < sheet->kind->words; role++)
        if (column_of(sheet, row, headings[role]) == GV_NO_COLUMN)
            return false;
    return true;
}

size_t gv_count_named_roles(const gv_sheet *sheet, const gv_record *row, gv_headings headings) {
    size_t count = 0;
    for (size_t role = 0; role < GV_MOST_ROLES; role++)
        count += column_of(sheet, row, headings[role]) != GV_NO_COLUMN;
    return count;
}

bool gv_sheet_at_header(const gv_sheet *sheet, gv_headings headings) {
    if (!sheet->header_end)
        return sheet->given && sheet->row->line == 1 && names_roles(sheet, sheet->row, headings);
    for (int role = 0; role < GV_MOST_ROLES; role++)
        if (sheet->columns[role] != GV_NO_COLUMN &&
            !gv_is_named(gv_sheet_cell(sheet, role), headings[role]))
            return false;
    return true;
}

bool gv_take_named_header(gv_sheet *sheet, gv_headings headings) {
    for (size_t at = 0; at < gv_min_size(sheet->records.count, MOST_ROWS_ABOVE); at++) {
        const gv_record *row = &sheet->records.items[at];
        if (!names_roles(sheet, row, headings)) {
            if (at >= sheet->position && row->filled >= sheet->kind->words)
                break; /* data */
            continue;
        }
        gv_take_sample(sheet, sheet->position = at + 1);
        size_t shift = gv_header_shift(sheet, row);
        for (size_t role = 0; role < GV_MOST_ROLES; role++) {
            size_t column = column_of(sheet, row, headings[role]);
            sheet->columns[role] = column == GV_NO_COLUMN ? column : column + shift;
        }
        sheet->header = row;
        sheet->header_end = row->line + 1;
        sheet->width = row->width + shift;
        return true;
    }
    return false;
}
