#include "formats/tabular/delimited.h"

#include "base/buffer.h"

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

static bool add_quoted(gv_splitter *self, size_t size, gv_records *records, gv_error *error) {
    gv_buffer cell = {0};
    bool ok = gv_buffer_reserve(&cell, size, error);
    for (size_t at = 1; ok && at + 1 < size; at++) {
        at += is_escaped_quote(self->text, at, self->separator);
        self->line += self->text.data[at] == '\n';
        cell.data[cell.size++] = self->text.data[at];
    }
    records->open.quoted = true;
    ok = ok && gv_records_add_copy(records, gv_buffer_str(&cell), error);
    gv_buffer_free(&cell);
    return ok;
}

/* Adds one cell, and stops on the separator or line end after it. */
static bool split_cell(gv_splitter *self, gv_records *records, gv_error *error) {
    gv_str text = self->text;
    char separator = self->separator;
    bool literal = self->literal || records->open.comment;
    size_t quoted = literal ? 0 : quoted_size(text, separator, &records->open.fault), end = quoted;
    const char ends[] = {'\n', separator, (char)(separator == ' ' ? '\t' : 0), 0};
    end += strcspn(text.data + end, ends);
    bool ok = quoted ? add_quoted(self, quoted, records, error)
                     : gv_records_add(records, (gv_str){text.data, end}, error);
    self->text = gv_str_from(text, end);
    return ok;
}

/* The size of the "# " or "## " that starts a comment, or 0. "#tag" and "# ,#" are words. */
static size_t comment_mark(const gv_splitter *self) {
    size_t size = strspn(self->text.data, "#");
    bool marked =
        !self->literal && self->text.data[size] == ' ' &&
        (self->separator == ' ' ||
         !ends_cell(self->text, size + strspn(self->text.data + size, " "), self->separator));
    return marked ? size : 0;
}

bool gv_split_record(gv_splitter *self, gv_records *records, gv_error *error) {
    gv_record *open = &records->open;
    int64_t line = ++self->line;
    bool spaced = self->separator == ' '; /* then all blanks are padding */
    size_t mark = self->text.data[0] == '#' ? comment_mark(self) : 0;
    bool fence = strncmp(self->text.data, "```", 3) == 0;
    open->hash = self->text.data[0] == '#';
    open->comment = mark > 0;
    self->text = gv_str_from(self->text, mark);
    for (bool more = true; more; self->text = gv_str_from(self->text, 1)) {
        self->text = gv_str_from(
            self->text, skip_padding(self->text, 0, (char)(spaced ? '\n' : self->separator)));
        if (!(spaced && self->text.data[0] == '\n') && !split_cell(self, records, error))
            return false;
        more = self->text.data[0] != '\n';
    }
    open->comment = open->comment || ((open->hash || fence) && open->filled < 2);
    return gv_records_finish(records, line, error);
}

char gv_declared_separator(gv_splitter *self) {
    gv_str rest = self->text, line = {0};
    gv_str_next(&rest, '\n', &line);
    line = gv_str_from(line, gv_str_starts(line, "\""));
    size_t at = strlen("sep=");
    if (line.size <= at || !gv_str_is_nocase((gv_str){line.data, at}, "sep=") ||
        !strchr("\t;,| ", line.data[at]))
        return 0;
    self->text = rest;
    self->line++;
    return line.data[at];
}

/* A row with two cells counts for a little, and one with the words for more than all of those. */
enum { GUESS_ROWS = 128, LATER_ROW = 3, WITH_WORDS = 4 * GUESS_ROWS * LATER_ROW };

/* The first row counts for less, since a title or a header may have a separator of its own. */
static bool measure_fit(gv_splitter splitter, size_t wanted, size_t *fit, gv_error *error) {
    gv_records records = {0};
    bool ok = true;
    for (size_t rows = 0; ok && rows < GUESS_ROWS && splitter.text.size > 0;) {
        gv_records_clear(&records);
        ok = gv_split_record(&splitter, &records, error);
        if (!ok || records.count == 0 || records.items->comment)
            continue;
        size_t words = 0, weight = rows++ == 0 ? 1 : LATER_ROW;
        for (size_t column = 0; column < records.cell_count; column++)
            words += gv_cell_is_word(records.cells[column]);
        if (records.items->filled >= 2)
            *fit += weight * (words >= wanted ? WITH_WORDS : 1);
    }
    gv_records_free(&records);
    return ok;
}

/*
 * Spaces also fit titles and multiword entries, and commas decimal numbers, so a later candidate
 * wins only if it fits over twice as many rows.
 */
bool gv_guess_separator(gv_splitter *splitter, const char *candidates, size_t words,
                        gv_error *error) {
    gv_splitter trial = *splitter;
    splitter->separator = candidates[0];
    for (size_t best = 0, fit; (trial.separator = *candidates); candidates++) {
        fit = 0;
        if (!measure_fit(trial, words, &fit, error))
            return false;
        if (fit > 2 * best)
            best = fit, splitter->separator = trial.separator;
    }
    return true;
}
