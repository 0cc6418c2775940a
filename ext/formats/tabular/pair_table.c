#include "formats/tabular/pair_table.h"

#include "base/hash.h"
#include "base/limits.h"
#include "formats/tabular/json_records.h"

/* A batch stops this far from the end of what was read, so that no quoted cell is cut. */
enum { MARGIN_BYTES = GV_MAX_WORD_BYTES, AHEAD_BYTES = 2 * MARGIN_BYTES };

/* In the order of GV_TABLE_FORMAT_NAMES. */
enum { AUTO, JSON = 5 };
static const char SEPARATORS[] = {0, '\t', ',', ';', ' ', 0};

/* Reads lines until `size` bytes wait to be split. A skipped line leaves an empty one. */
static bool read_ahead(gv_pair_table *table, gv_file *file, size_t size, gv_error *error) {
    if (table->cursor.text.size > 0)
        memmove(table->text.data, table->cursor.text.data, table->cursor.text.size);
    table->text.size = table->cursor.text.size;
    file->row_line = 0;
    while (!table->ended && table->text.size < size) {
        gv_str line;
        if (!gv_line_reader_next(&file->lines, &line, error)) {
            table->ended = !gv_failed(error);
            if (table->ended)
                break;
            if (!gv_file_skips(file, error))
                return false;
            line = gv_str_of("");
        }
        if (!gv_buffer_append(&table->text, line, error) ||
            !gv_buffer_append(&table->text, gv_str_of("\n"), error))
            return false;
    }
    table->cursor.text = gv_buffer_str(&table->text);
    return true;
}

static bool split_batch(gv_pair_table *table, gv_file *file, gv_error *error) {
    gv_records_free(&table->records);
    table->position = 0;
    while (table->records.count == 0 && (!table->ended || table->cursor.text.size > 0))
        if (!read_ahead(table, file, AHEAD_BYTES, error) ||
            !gv_split_records(&table->cursor, table->separator, table->ended ? 0 : MARGIN_BYTES,
                              &table->records, error))
            return false;
    return true;
}

static bool read_json(gv_pair_table *table, gv_file *file, gv_read_settings *settings,
                      gv_error *error) {
    bool has_keys;
    if (!read_ahead(table, file, SIZE_MAX, error))
        return false;
    if (!gv_json_records(&table->cursor, &table->labels, file->cancel, &table->records, &has_keys,
                         error)) {
        file->row_line = table->cursor.line;
        return false;
    }
    if (has_keys)
        settings->header = GV_HEADER_YES;
    return true;
}

static bool read_delimited(gv_pair_table *table, gv_file *file, gv_error *error) {
    table->separator = gv_declared_separator(&table->cursor);
    if (file->settings.format != AUTO)
        table->separator = SEPARATORS[file->settings.format];
    return (table->separator || gv_guess_separator(table->cursor.text, &table->separator, error)) &&
           split_batch(table, file, error);
}

static uint64_t hash_record(const gv_records *records, const gv_record *record) {
    uint64_t hash = 0;
    for (size_t column = 0; column < record->width; column++)
        hash = gv_hash(gv_cell(records, record, column), hash);
    return hash;
}

bool gv_pair_table_open(gv_pair_table *table, gv_file *file, gv_error *error) {
    gv_read_settings settings = file->settings;
    if (!gv_labels_load(&table->labels, error) || !read_ahead(table, file, AHEAD_BYTES, error))
        return false;
    bool json = settings.format == JSON ||
                (settings.format == AUTO && gv_looks_like_json(table->cursor.text));
    if (!(json ? read_json(table, file, &settings, error) : read_delimited(table, file, error)))
        return false;
    gv_layout layout;
    file->row_line = table->records.count > 0 ? table->records.items[0].line : 0;
    if (!gv_find_layout(&table->records, &table->labels, table->separator, &settings, &layout,
                        error))
        return false;
    table->columns = layout.columns;
    table->width = layout.width;
    table->position = layout.start;
    table->has_header = layout.header != NULL;
    table->header_hash = layout.header ? hash_record(&table->records, layout.header) : 0;
    return true;
}

bool gv_pair_table_next(gv_pair_table *table, gv_file *file, gv_error *error) {
    const gv_records *records = &table->records;
    do {
        if (table->position == records->count &&
            (!split_batch(table, file, error) || records->count == 0))
            return false;
        table->row = &records->items[table->position++];
    } while (gv_is_comment(records, table->row, table->separator) ||
             (table->has_header && hash_record(records, table->row) == table->header_hash));
    file->row_line = table->row->line;
    return !table->row->fault || gv_fail_as(error, GV_BAD_ROW, "%s", table->row->fault);
}

static bool check_word(const gv_pair_table *table, gv_role role, gv_str cell, gv_error *error) {
    if (cell.size == 0)
        return gv_fail_as(error, GV_BAD_ROW,
                          "column %zu has no word, with the file read as %s; mend the row, or set "
                          "the option format, columns or on_error",
                          table->columns.of[role] + 1, gv_pair_table_separator(table));
    if (gv_str_contains(cell, '\n') && gv_str_contains(cell, table->separator))
        return gv_fail_as(error, GV_BAD_ROW,
                          "a quoted word runs over several rows; close its quote");
    return gv_check_word_size(cell, error);
}

bool gv_pair_table_word(const gv_pair_table *table, gv_role role, char joiner, gv_buffer *word,
                        gv_error *error) {
    gv_str cell = gv_pair_table_cell(table, role);
    word->size = 0;
    if (!check_word(table, role, cell, error) || !gv_buffer_reserve(word, cell.size, error))
        return false;
    bool gap = false;
    for (size_t i = 0; i < cell.size; i++) {
        char byte = cell.data[i];
        if (i > 0 && (byte == joiner || byte == ' ' || byte == '\n')) {
            gap = true;
            continue;
        }
        if (gap)
            word->data[word->size++] = ' ';
        word->data[word->size++] = byte;
        gap = false;
    }
    return true;
}

const char *gv_pair_table_separator(const gv_pair_table *table) {
    switch (table->separator) {
    case '\t':
        return "tab-separated";
    case ',':
        return "comma-separated";
    case ';':
        return "semicolon-separated";
    case '|':
        return "bar-separated";
    case ' ':
        return "space-separated";
    default:
        return "JSON";
    }
}

void gv_pair_table_close(gv_pair_table *table) {
    gv_labels_free(&table->labels);
    gv_buffer_free(&table->text);
    gv_records_free(&table->records);
}
