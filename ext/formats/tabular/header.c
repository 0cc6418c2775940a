/* Where the data starts, under any titles, comments and header. A row in doubt is data. */
#include <utf8proc.h>

#include "base/utf8.h"
#include "formats/tabular/columns.h"

enum { MOST_TITLE_ROWS = 12 }; /* other than comments; an export's details take fewer */

/* WORDS is data unless a header shows that it is a title. */
typedef enum { DATA, WORDS, TITLE, LIKELY_HEADER, HEADER } verdict;

/* pandas heads unnamed columns 0, 1, 2, after an empty cell for its index. */
static bool counts_from_zero(const gv_sheet *sheet, const gv_str *cells, size_t count) {
    double number;
    for (size_t start = cells[0].size == 0, i = start; i < count; i++)
        if (!gv_cell_number(cells[i], &number) || number != (double)(i - start))
            return false;
    return count == sheet->sample_width && gv_count_words(&sheet->records, sheet->sample[0]);
}

static bool has_byte_from(gv_str cell, char first, char last) {
    for (size_t i = 0; i < cell.size; i++)
        if (cell.data[i] >= first && cell.data[i] <= last)
            return true;
    return false;
}

/* `1.5x`, `about 1.5`, `７`, `inf` and `ADJJ` are damaged values, not headings. */
static bool may_head(const gv_sheet *sheet, gv_str cell, const gv_profile *column) {
    enum { LONGEST_TAG = 4 };
    if (gv_label(sheet, GV_LABEL_HEADING, cell)) /* `a` and `x` may be words after all */
        return column->content == GV_OF_NUMBERS || !gv_heading_is(sheet, cell, GV_WORD_HEADINGS);
    if (cell.size == 0)
        return column->ascending;
    if (column->content == GV_OF_TAGS)
        return column->tags == column->present && sheet->splitter.separator != ' ' &&
               cell.size > LONGEST_TAG && has_byte_from(cell, 'a', 'z');
    bool decimal = has_byte_from(cell, '0', '9') && has_byte_from(cell, ',', '.') &&
                   !gv_str_contains(cell, '-');
    bool letter = utf8proc_category(gv_utf8_next(cell, &(size_t){0})) <= UTF8PROC_CATEGORY_LO;
    return column->content == GV_OF_NUMBERS && letter && !decimal && !gv_cell_is_missing(cell) &&
           !gv_cell_is_not_finite(cell) && !gv_label(sheet, GV_LABEL_GENDER, cell);
}

static bool is_value(const gv_sheet *sheet, gv_str cell, gv_content content) {
    return gv_cell_number(cell, &(double){0}) ||
           (content != GV_OF_NUMBERS &&
            (gv_label(sheet, GV_LABEL_POS, cell) || gv_label(sheet, GV_LABEL_GENDER, cell)));
}

/* Compares a row of several cells with the columns under it. */
static verdict judge_cells(const gv_sheet *sheet, const gv_record *record, bool named) {
    const gv_str *cells = sheet->records.cells + record->first;
    size_t values = 0, names = 0, words = 0;
    for (size_t i = 0; i < sheet->sample_width; i++) {
        gv_profile column = gv_profile_column(sheet, i);
        words += column.content == GV_OF_WORDS;
        if (i >= record->width || column.content == GV_OF_WORDS || column.content == GV_OF_NOTHING)
            continue;
        bool value = is_value(sheet, cells[i], column.content);
        values += value;
        names += !value && may_head(sheet, cells[i], &column);
    }
    if (named && (names > 0 || values == 0))
        return HEADER;
    if (names > values && words >= sheet->kind->words && !sheet->kind->literal &&
        !is_value(sheet, cells[record->width - 1], GV_OF_TAGS))
        return LIKELY_HEADER;
    return values > 0 && record->width == sheet->sample_width ? DATA : WORDS;
}

static verdict judge(gv_sheet *sheet, size_t at, bool gap_follows) {
    const gv_record *record = &sheet->records.items[at];
    const gv_str *cells = sheet->records.cells + record->first;
    bool spaced = sheet->splitter.separator == ' ', phrase = gv_str_contains(cells[0], ' ');
    bool named = gv_sheet_names_columns(sheet, cells, record->width);
    if (record->comment && !named)
        return TITLE;
    gv_take_sample(sheet, at + 1);
    size_t width = sheet->sample_width;
    bool whole =
        sheet->sample_count == 0 || record->width + gv_header_shift(sheet, record) == width;
    if (record->comment)
        return whole ? HEADER : TITLE;
    if (record->fault || (sheet->sample_count == 0 && !named))
        return DATA;
    if (record->filled < 2) /* or a word that has lost its partner */
        return gap_follows || (record->width == 1 && (phrase || width > 2)) ? TITLE : WORDS;
    if (counts_from_zero(sheet, cells, record->width))
        return HEADER;
    verdict found = judge_cells(sheet, record, named);
    if (found == WORDS && record->hash && !sheet->kind->literal && (spaced || phrase || !whole))
        return TITLE;
    /* Spaces cut a title into any number of cells. A header may name one column too many. */
    bool prose =
        found == WORDS ? gap_follows : record->width > width + (found == HEADER && width > 2);
    return spaced && !whole && prose ? TITLE : found;
}

/*
 * Rows in doubt are titles if a header follows that has more cells than they, or that a gap sets
 * apart from them. A comment may be the header, until a better one comes.
 */
bool gv_sheet_find_header(gv_sheet *sheet, gv_file *file, gv_error *error) {
    int setting = file->settings.header;
    const gv_record *items = sheet->records.items;
    size_t count = sheet->records.count;
    size_t above = 0; /* the most cells in a row since `position` that may be data */
    for (size_t at = 0, tried = 0; at < count && tried < MOST_TITLE_ROWS; at++) {
        const gv_record *record = &items[at], *header = sheet->header;
        bool gap_follows = at + 1 < count && record[1].after_gap;
        verdict found = judge(sheet, at, gap_follows);
        tried += !record->comment;
        if (found == DATA || (header && !header->comment && found != HEADER &&
                              (found != LIKELY_HEADER || record->filled <= header->filled)))
            break;
        if (found == WORDS) {
            above = gv_max_size(above, record->filled);
        } else if (found == TITLE || record->comment) {
            if (above > (record->comment ? 0 : 1))
                continue;
            sheet->header = found == HEADER && setting != GV_HEADER_NO ? record : header;
            sheet->position = at + 1, above = 0;
        } else if (setting == GV_HEADER_NO) {
            break;
        } else if (above < record->filled || (record->after_gap && !gap_follows) ||
                   (found == HEADER && setting == GV_HEADER_YES)) {
            sheet->header = record;
            sheet->position = at + 1, above = 0;
            if (found == HEADER)
                break;
        } else if (found == HEADER && at == sheet->position + 1) {
            file->row_line = record[-1].line;
            return gv_fail(error,
                           "the row may be data or a title, since the next is like a header; "
                           "set the option header to true or false");
        }
    }
    if (!sheet->header && setting == GV_HEADER_YES && sheet->position < count)
        sheet->header = &items[sheet->position++];
    return true;
}
