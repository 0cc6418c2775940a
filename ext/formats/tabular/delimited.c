/*
 * Splits text into records at a separator. Quotes are those of RFC 4180 and of R. Between tabs or
 * spaces, a quote that encloses no cell is a character.
 */
#include "formats/tabular/records.h"

static bool ends_cell(gv_str text, size_t at, char separator) {
    return at >= text.size || text.data[at] == separator || text.data[at] == '\n' ||
           (separator == ' ' && text.data[at] == '\t');
}

static size_t skip_padding(gv_str text, size_t at, char separator) {
    while (!ends_cell(text, at, separator) && (text.data[at] == ' ' || text.data[at] == '\t'))
        at++;
    return at;
}

/* Whether the two bytes at `at`, inside quotes, stand for one quote. */
static bool is_escaped_quote(gv_str text, size_t at, char separator) {
    return at + 2 < text.size && text.data[at + 1] == '"' &&
           (text.data[at] == '"' || (text.data[at] == '\\' && !ends_cell(text, at + 2, separator)));
}

/* The size of the quoted cell that starts `text`, with its quotes, or 0 if it is not one. */
static size_t quoted_size(gv_str text, char separator, const char **fault) {
    bool strict = separator != '\t' && separator != ' ';
    if (text.data[0] != '"' || (!strict && ends_cell(text, 1, separator)))
        return 0;
    size_t at = 1;
    while (at < text.size && (text.data[at] != '"' || is_escaped_quote(text, at, separator)))
        at += 1 + is_escaped_quote(text, at, separator);
    bool runs_on = memchr(text.data, '\n', at), spans = memchr(text.data, separator, at);
    if (at < text.size && ends_cell(text, skip_padding(text, at + 1, separator), separator))
        return !strict && runs_on && spans ? 0 : at + 1;
    if (strict && (runs_on || spans))
        *fault = "a quote is not closed; close it, and double any quote inside the cell";
    return 0;
}

/* Adds one cell, and stops on the separator or line end after it. */
static bool split_cell(gv_splitter *self, gv_records *records, gv_error *error) {
    gv_str text = self->text;
    char separator = self->separator;
    bool literal = self->literal || records->open.comment;
    size_t quoted = literal ? 0 : quoted_size(text, separator, &records->open.fault), size = 0;
    const char ends[] = {'\n', separator, (char)(separator == ' ' ? '\t' : 0), 0};
    gv_str cell = {text.data, quoted + strcspn(text.data + quoted, ends)};
    self->text = gv_str_from(text, cell.size);
    if (!quoted)
        return gv_records_add(records, cell, error);
    records->open.quoted = true;
    char *unquoted = (char *)gv_arena_copy(&records->arena, cell, error);
    for (size_t at = 1; unquoted && at + 1 < quoted; at++) {
        at += is_escaped_quote(text, at, separator);
        self->line += text.data[at] == '\n';
        unquoted[size++] = text.data[at];
    }
    return unquoted && gv_records_add(records, (gv_str){unquoted, size}, error);
}

static bool split_record(gv_splitter *self, gv_records *records, gv_error *error) {
    gv_record *open = &records->open;
    gv_str text = self->text;
    int64_t line = ++self->line;
    bool spaced = self->separator == ' '; /* then all blanks are padding */
    size_t hashes = text.data[0] == '#' ? strspn(text.data, "#") : 0;
    open->hash = hashes > 0;
    /* "# " or "## " starts a comment, while "#tag" and "# ,#" are words. */
    open->comment =
        open->hash && !self->literal && text.data[hashes] == ' ' &&
        (spaced || !ends_cell(text, hashes + strspn(text.data + hashes, " "), self->separator));
    self->text = gv_str_from(text, open->comment ? hashes : 0);
    for (bool more = true; more; self->text = gv_str_from(self->text, 1)) {
        self->text = gv_str_from(
            self->text, skip_padding(self->text, 0, (char)(spaced ? '\n' : self->separator)));
        if (!(spaced && self->text.data[0] == '\n') && !split_cell(self, records, error))
            return false;
        more = self->text.data[0] != '\n';
    }
    open->comment |= open->filled < 2 && (open->hash || gv_str_starts(text, "```"));
    return gv_records_finish(records, line, error);
}

bool gv_split(gv_splitter *splitter, size_t most, size_t margin, gv_records *records,
              gv_error *error) {
    records->count = records->cell_count = 0;
    records->open = (gv_record){0};
    gv_arena_free(&records->arena);
    while (splitter->text.size > margin && records->count < most)
        if (!split_record(splitter, records, error))
            return false;
    return true;
}
