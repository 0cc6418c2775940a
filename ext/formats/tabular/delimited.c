#include "formats/tabular/delimited.h"

#include "base/buffer.h"

enum { GUESS_BYTES = 1 << 14, MOST_CELLS = 16384 };

static bool ends_cell(gv_str text, size_t at, char separator) {
    return at >= text.size || text.data[at] == separator || text.data[at] == '\n' ||
           (separator == ' ' && text.data[at] == '\t');
}

static size_t skip_padding(gv_str text, size_t at, char separator) {
    while (!ends_cell(text, at, separator) && (text.data[at] == ' ' || text.data[at] == '\t'))
        at++;
    return at;
}

static bool quotes_are_strict(char separator) {
    return separator != '\t' && separator != ' ';
}

/* Whether the two bytes at `at`, inside quotes, stand for one quote. */
static bool is_escaped_quote(gv_str text, size_t at, char separator) {
    if (at + 2 >= text.size || text.data[at + 1] != '"')
        return false;
    return text.data[at] == '"' || (text.data[at] == '\\' && !ends_cell(text, at + 2, separator));
}

/* The position of the quote that closes the one at the start of `text`, or the size. */
static size_t closing_quote(gv_str text, char separator) {
    size_t at = 1;
    while (at < text.size && (text.data[at] != '"' || is_escaped_quote(text, at, separator)))
        at += 1 + is_escaped_quote(text, at, separator);
    return at;
}

/* The size of the quoted cell that starts `text`, with its quotes, or 0 if it is not one. */
static size_t quoted_size(gv_str text, char separator, const char **fault) {
    if (text.size == 0 || text.data[0] != '"')
        return 0;
    bool strict = quotes_are_strict(separator);
    if (!strict && ends_cell(text, 1, separator))
        return 0;
    gv_str inside = {text.data, closing_quote(text, separator)};
    bool runs_on = gv_str_contains(inside, '\n');
    if (inside.size < text.size &&
        ends_cell(text, skip_padding(text, inside.size + 1, separator), separator))
        return !strict && runs_on && gv_str_contains(inside, separator) ? 0 : inside.size + 1;
    if (strict && (runs_on || gv_str_contains(inside, separator)))
        *fault = "a quote is not closed; close it, and double any quote inside the cell";
    return 0;
}

static bool unquote(gv_text_cursor *cursor, size_t size, char separator, gv_buffer *cell,
                    gv_error *error) {
    cell->size = 0;
    if (!gv_buffer_reserve(cell, size, error))
        return false;
    for (size_t at = 1; at + 1 < size; at++) {
        at += is_escaped_quote(cursor->text, at, separator);
        cursor->line += cursor->text.data[at] == '\n';
        cell->data[cell->size++] = cursor->text.data[at];
    }
    return true;
}

/* Adds one cell, and stops on the separator or line end after it. */
static bool split_cell(gv_text_cursor *cursor, char separator, gv_records *records,
                       gv_buffer *scratch, gv_error *error) {
    gv_record *open = &records->open;
    size_t quoted = quoted_size(cursor->text, separator, &open->fault), end = quoted;
    while (!ends_cell(cursor->text, end, separator))
        end++;
    if (quoted && !unquote(cursor, quoted, separator, scratch, error))
        return false;
    gv_str cell = quoted ? gv_buffer_str(scratch) : (gv_str){cursor->text.data, end};
    cursor->text = gv_str_from(cursor->text, end);
    if (open->width < MOST_CELLS)
        return gv_records_set(records, open->width, cell, error);
    open->fault = "the row has more than the limit of 16384 cells";
    return true;
}

static bool split_record(gv_text_cursor *cursor, char separator, gv_records *records,
                         gv_buffer *scratch, gv_error *error) {
    int64_t line = ++cursor->line;
    records->open.hash = gv_str_starts(cursor->text, "#");
    for (bool more = true; more;) {
        /* Spaces separate by the run, so there they are all padding. */
        size_t padding = skip_padding(cursor->text, 0, (char)(separator == ' ' ? '\n' : separator));
        cursor->text = gv_str_from(cursor->text, padding);
        if (!(separator == ' ' && ends_cell(cursor->text, 0, separator)) &&
            !split_cell(cursor, separator, records, scratch, error))
            return false;
        more = cursor->text.size > 0 && cursor->text.data[0] != '\n';
        cursor->text = gv_str_from(cursor->text, cursor->text.size > 0);
    }
    return gv_records_finish(records, line, error);
}

bool gv_split_records(gv_text_cursor *cursor, char separator, size_t margin, gv_records *records,
                      gv_error *error) {
    gv_buffer scratch = {0};
    bool ok = true;
    while (ok && cursor->text.size > margin)
        ok = split_record(cursor, separator, records, &scratch, error);
    gv_buffer_free(&scratch);
    return ok;
}

char gv_declared_separator(gv_text_cursor *cursor) {
    gv_str rest = cursor->text, line = {0};
    gv_str_next(&rest, '\n', &line);
    line = gv_str_from(line, gv_str_starts(line, "\""));
    size_t at = strlen("sep=");
    if (line.size <= at || !gv_str_is_nocase((gv_str){line.data, at}, "sep=") ||
        !strchr("\t;,| ", line.data[at]))
        return 0;
    *cursor = (gv_text_cursor){rest, cursor->line + 1};
    return line.data[at];
}

/* The first row counts for less, since a title or a header may have a separator of its own. */
enum { LATER_ROW_WEIGHT = 3 };

typedef struct {
    size_t two_words, two_cells; /* the weight of the records that have them */
} fit;

static bool measure_fit(gv_str text, char separator, fit *found, gv_error *error) {
    gv_records records = {0};
    gv_text_cursor cursor = {.text = text};
    size_t margin = text.size - gv_min_size(text.size, GUESS_BYTES);
    bool ok = gv_split_records(&cursor, separator, margin, &records, error);
    for (size_t i = 0; ok && i < records.count; i++) {
        const gv_record *record = &records.items[i];
        size_t words = 0;
        for (size_t column = 0; column < record->width; column++)
            words += gv_cell_is_word(gv_cell(&records, record, column));
        size_t weight = record->hash ? 0 : i == 0 ? 1 : LATER_ROW_WEIGHT;
        found->two_words += words >= 2 ? weight : 0;
        found->two_cells += record->filled >= 2 ? weight : 0;
    }
    gv_records_free(&records);
    return ok;
}

/*
 * Spaces also fit titles and multiword entries, and commas decimal numbers, so the first separator
 * in this order wins if it fits half as many lines as the best.
 */
bool gv_guess_separator(gv_str text, char *separator, gv_error *error) {
    static const char candidates[] = {'\t', ';', ',', '|', ' '};
    fit fits[GV_COUNT(candidates)] = {{0}}, best = {0};
    for (size_t i = 0; i < GV_COUNT(candidates); i++) {
        if (!measure_fit(text, candidates[i], &fits[i], error))
            return false;
        best.two_words = gv_max_size(best.two_words, fits[i].two_words);
        best.two_cells = gv_max_size(best.two_cells, fits[i].two_cells);
    }
    size_t pick = 0;
    while (pick + 1 < GV_COUNT(candidates) &&
           (best.two_words ? 2 * fits[pick].two_words < best.two_words
                           : 2 * fits[pick].two_cells < best.two_cells))
        pick++;
    *separator = candidates[pick];
    return true;
}
