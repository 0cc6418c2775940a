#include "formats/tabular/sheet.h"

#include <stdio.h>

#include "base/hash.h"
#include "base/limits.h"
#include "formats/tabular/columns.h"

/* A batch stops this far from the end of what was read, so that no quoted cell is cut. */
enum { MARGIN_BYTES = GV_MAX_WORD_BYTES, AHEAD_BYTES = 2 * MARGIN_BYTES };

/* In the order of GV_SHEET_FORMAT_NAMES. */
enum { AUTO, JSON = 5 };
static const char SEPARATORS[] = {0, '\t', ',', ';', ' ', 0};

/* Reads lines until `size` bytes wait to be split. A skipped line leaves an empty one. */
static bool read_ahead(gv_sheet *sheet, gv_file *file, size_t size, gv_error *error) {
    gv_buffer *text = &sheet->text;
    if ((text->size = sheet->splitter.text.size) > 0)
        memmove(text->data, sheet->splitter.text.data, text->size + 1); /* with its NUL */
    file->row_line = 0;
    for (gv_str line; !sheet->ended && text->size < size;) {
        if (!gv_line_reader_next(&file->lines, &line, error)) {
            if ((sheet->ended = !gv_failed(error)))
                break;
            if (!gv_file_skips(file, error))
                return false;
            line = gv_str_of("");
        }
        if (!gv_buffer_append(text, line, error) || !gv_buffer_append(text, gv_str_of("\n"), error))
            return false;
    }
    sheet->splitter.text = text->size > 0 ? gv_buffer_str(text) : gv_str_of("");
    return true;
}

static bool split_batch(gv_sheet *sheet, gv_error *error) {
    sheet->position = 0;
    return gv_split(&sheet->splitter, SIZE_MAX, sheet->ended ? 0 : MARGIN_BYTES, &sheet->records,
                    error);
}

/*
 * A row with two cells counts for a little, and one with the words for more than all of those; the
 * first for less, since a title or a header may have a separator of its own. Spaces also fit titles
 * and multiword entries, and commas decimal numbers, so a later candidate must fit twice as well.
 */
static bool guess_separator(gv_sheet *sheet, gv_error *error) {
    enum { LATER_ROW = 3, WITH_WORDS = 4 * GV_SAMPLE_ROWS * LATER_ROW };
    size_t best = 0;
    sheet->splitter.separator = sheet->kind->separators[0];
    for (const char *candidate = sheet->kind->separators; *candidate; candidate++) {
        size_t fit = 0, rows = 0;
        gv_splitter trial = {sheet->splitter.text, .separator = *candidate};
        while (rows < GV_SAMPLE_ROWS && trial.text.size > 0) {
            if (!gv_split(&trial, 1, 0, &sheet->records, error))
                return false;
            const gv_record *row = sheet->records.items;
            if (sheet->records.count > 0 && !row->comment && (rows++, row->filled >= 2))
                fit +=
                    (size_t)(rows > 1 ? LATER_ROW : 1) *
                    (gv_count_words(&sheet->records, row) >= sheet->kind->words ? WITH_WORDS : 1);
        }
        if (fit > 2 * best)
            best = fit, sheet->splitter.separator = *candidate;
    }
    return true;
}

/* A program that quotes does so in most rows. In a published lexicon, a quote is a form. */
static bool quotes_are_forms(const gv_sheet *sheet) {
    const gv_records *records = &sheet->records;
    size_t quoted = 0;
    for (size_t i = 0; i < records->count; i++)
        quoted += records->items[i].quoted;
    return sheet->kind->literal && sheet->splitter.separator == '\t' &&
           2 * quoted <= records->count &&
           !(quoted > 0 && records->items->quoted &&
             gv_sheet_names_columns(sheet, records->cells, records->items->width));
}

static bool read_start(gv_sheet *sheet, gv_file *file, int format, gv_error *error) {
    gv_splitter *splitter = &sheet->splitter;
    if (!read_ahead(sheet, file, AHEAD_BYTES, error))
        return false;
    if (format == JSON || (format == AUTO && gv_looks_like_json(splitter->text.data)))
        return read_ahead(sheet, file, SIZE_MAX, error) && gv_sheet_read_json(sheet, file, error);
    /* A spreadsheet's `sep=;` line. */
    const char *line = splitter->text.data + (splitter->text.data[0] == '"');
    char declared[2] = "";
    if (sscanf(line, "%*1[sS]%*1[eE]%*1[pP]=%1[\t;,| ]", declared) == 1)
        splitter->line += gv_str_next(&splitter->text, '\n', &(gv_str){0});
    splitter->separator = (char)(format == AUTO ? declared[0] : SEPARATORS[format]);
    if (!splitter->separator && !guess_separator(sheet, error))
        return false;
    gv_splitter start = *splitter;
    if (!split_batch(sheet, error))
        return false;
    if ((start.literal = quotes_are_forms(sheet)))
        *splitter = start;
    return (!start.literal || split_batch(sheet, error)) &&
           gv_sheet_find_header(sheet, file, error);
}

static uint64_t hash_record(const gv_records *records, const gv_record *record) {
    uint64_t hash = 0;
    for (size_t column = 0; column < record->width; column++)
        hash = gv_hash(gv_cell(records, record, column), hash);
    return hash;
}

bool gv_sheet_open(gv_sheet *sheet, const gv_sheet_kind *kind, gv_file *file, int format,
                   gv_error *error) {
    sheet->kind = kind;
    sheet->given = file->settings.columns != NULL;
    if (!gv_assign_columns(sheet, file->settings.columns, 0, error) ||
        !gv_labels_load(sheet, error) || !read_start(sheet, file, format, error))
        return false;
    if (sheet->position < sheet->records.count)
        file->row_line = sheet->records.items[sheet->position].line;
    gv_take_sample(sheet, sheet->position);
    sheet->width = sheet->sample_width;
    if (sheet->header) {
        sheet->width = sheet->header->width + gv_header_shift(sheet, sheet->header);
        sheet->header_end = sheet->header->line + 1;
        sheet->header_hash = hash_record(&sheet->records, sheet->header);
    }
    bool empty = sheet->position == sheet->records.count && sheet->splitter.text.size == 0;
    return sheet->given || empty || kind->choose(sheet, error);
}

/* pandas gives an empty row its number. */
static bool is_left_out(const gv_sheet *sheet, const gv_record *row) {
    bool numbered = row->filled == 1 && row->width > 2 && !gv_column_is_taken(sheet, 0) &&
                    gv_cell_number(gv_cell(&sheet->records, row, 0), &(double){0});
    return row->comment || numbered ||
           (sheet->header_end && hash_record(&sheet->records, row) == sheet->header_hash);
}

bool gv_sheet_next(gv_sheet *sheet, gv_file *file, gv_error *error) {
    do {
        while (sheet->position == sheet->records.count)
            if ((sheet->ended && sheet->splitter.text.size == 0) ||
                !read_ahead(sheet, file, AHEAD_BYTES, error) || !split_batch(sheet, error))
                return false;
        sheet->row = &sheet->records.items[sheet->position++];
    } while (is_left_out(sheet, sheet->row));
    file->row_line = sheet->row->line;
    return !sheet->row->fault || gv_fail_as(error, GV_BAD_ROW, "%s", sheet->row->fault);
}

bool gv_sheet_refuse(const gv_sheet *sheet, gv_error *error, const char *format, ...) {
    char cause[256], separator = sheet->splitter.separator, between[32];
    snprintf(between, sizeof between, "separated by '%c'", separator);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const char *reading = separator == '\t'  ? "tab-separated"
                          : separator == ' ' ? "space-separated"
                          : separator        ? between
                                             : "JSON";
    bool last = sheet->ended && sheet->position == sheet->records.count;
    const char *guess = sheet->row->line == sheet->header_end
                            ? ", delete it if it is a row of units"
                        : last ? ", delete it if it is a row of totals"
                               : "";
    return gv_fail_as(error, GV_BAD_ROW,
                      "%s, with the file read as %s; mend the row%s, or set the option %s", cause,
                      reading, guess,
                      sheet->kind->example ? "format, header, columns or on_error" : "on_error");
}

/* A comma or space inside a cell moves the others, and so may any cell that no header explains. */
bool gv_sheet_check_width(const gv_sheet *sheet, gv_error *error) {
    char separator = sheet->splitter.separator;
    size_t width = sheet->row->reach;
    return width <= sheet->width || sheet->given ||
           (sheet->header_end && separator != ',' && separator != ' ') ||
           gv_sheet_refuse(sheet, error, "the row has %zu cells where %s %zu", width,
                           sheet->header_end ? "the header has" : "most have", sheet->width);
}

bool gv_sheet_word(const gv_sheet *sheet, int role, char joiner, gv_buffer *word, gv_error *error) {
    gv_str cell = gv_sheet_cell(sheet, role);
    word->size = 0;
    if (cell.size == 0)
        return gv_sheet_refuse(sheet, error, "column %zu has no word", sheet->columns[role] + 1);
    if (gv_str_contains(cell, '\n') && gv_str_contains(cell, sheet->splitter.separator))
        return gv_fail_as(error, GV_BAD_ROW,
                          "a quoted word runs over several rows; close its quote");
    if (!gv_check_word_size(cell, error) || !gv_buffer_reserve(word, cell.size, error))
        return false;
    bool gap = false;
    for (size_t i = 0; i < cell.size; i++) {
        char byte = cell.data[i];
        bool blank = i > 0 && (byte == joiner || byte == ' ' || byte == '\n');
        if (gap && !blank)
            word->data[word->size++] = ' ';
        if (!(gap = blank))
            word->data[word->size++] = byte;
    }
    return true;
}

void gv_sheet_close(gv_sheet *sheet) {
    gv_string_table_free(&sheet->labels);
    free(sheet->meanings);
    gv_buffer_free(&sheet->text);
    free(sheet->records.items);
    free(sheet->records.cells);
    gv_arena_free(&sheet->records.arena);
    *sheet = (gv_sheet){0};
}
