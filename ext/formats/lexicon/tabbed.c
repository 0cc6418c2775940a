/*
 * Lines of fields. The published lexicons have tabs, a fixed order and no quoting. A header may
 * give another order, and may show that the file is a spreadsheet's: quoted, or with commas or
 * semicolons.
 */
#include "formats/lexicon/dialect.h"
#include "formats/tabular/delimited.h"

enum { MOST_FIELDS = 64, MOST_NAMES = 4 };

typedef struct {
    gv_str fields[MOST_FIELDS];
    size_t count; /* may be more than are kept */
} split_line;

static const char *const HEADINGS[GV_LEXICON_WIDTH][MOST_NAMES] = {
    [GV_LEXICON_FORM] = {"form", "word", "wordform", "token"},
    [GV_LEXICON_LEMMA] = {"lemma"},
    [GV_LEXICON_POS] = {"pos", "upos", "upostag"},
    [GV_LEXICON_GENDER] = {"gender"},
    [GV_LEXICON_NUMBER] = {"number"},
    [GV_LEXICON_FEATS] = {"feats", "features", "ufeats"},
    [GV_LEXICON_TAG] = {"tag", "tags", "xpos"},
};

static bool split_cells(gv_line_parser *parser, gv_str line, split_line *split, gv_error *error) {
    gv_records *records = &parser->cells;
    gv_records_free(records);
    if (!gv_buffer_set(&parser->line, line, error) ||
        !gv_buffer_append(&parser->line, gv_str_of("\n"), error) ||
        !gv_split_records(&(gv_text_cursor){gv_buffer_str(&parser->line), 0}, parser->separator, 0,
                          records, error))
        return false;
    split->count = records->count > 0 ? records->items->width : 0;
    for (size_t i = 0; i < gv_min_size(split->count, MOST_FIELDS); i++)
        split->fields[i] = gv_cell(records, records->items, i);
    return records->count == 0 || !records->items->fault ||
           gv_fail_as(error, GV_BAD_ROW, "%s", records->items->fault);
}

static bool split_fields(gv_line_parser *parser, gv_str line, split_line *split, gv_error *error) {
    if (parser->separator)
        return split_cells(parser, line, split, error);
    split->count = gv_str_split(line, '\t', split->fields, MOST_FIELDS);
    return true;
}

static bool is_heading(gv_str field, int column) {
    for (size_t i = 0; i < MOST_NAMES && HEADINGS[column][i]; i++)
        if (gv_str_is_nocase(field, HEADINGS[column][i]))
            return true;
    return false;
}

/* Takes the columns from `line`, and tells whether it names a form and a lemma. */
static bool take_columns(gv_line_parser *parser, gv_str line, gv_error *error) {
    split_line names = {0};
    size_t *fields = parser->fields;
    if (!split_fields(parser, gv_str_from(line, line.data[0] == '#'), &names, error)) {
        if (error->status == GV_BAD_ROW)
            gv_error_clear(error);
        return false;
    }
    memset(fields, 0, sizeof parser->fields);
    for (size_t at = gv_min_size(names.count, MOST_FIELDS); at > 0; at--)
        for (int column = 0; column < GV_LEXICON_WIDTH; column++)
            if (is_heading(gv_str_trim(names.fields[at - 1]), column))
                fields[column] = at;
    if (parser->dialect->translate && !fields[GV_LEXICON_TAG])
        fields[GV_LEXICON_TAG] = fields[GV_LEXICON_FEATS];
    parser->width = names.count;
    return fields[GV_LEXICON_FORM] && fields[GV_LEXICON_LEMMA];
}

/* Settles the layout from the first line, and tells whether that is a header. */
static bool read_header(gv_line_parser *parser, gv_str line, gv_error *error) {
    static const char separators[] = {0, '\t', ',', ';'};
    for (size_t i = 0; i < GV_COUNT(separators) && !gv_failed(error); i++) {
        parser->separator = separators[i];
        if (take_columns(parser, line, error))
            return true;
    }
    parser->separator = 0;
    if (!gv_failed(error))
        take_columns(parser, gv_str_of(parser->dialect->header), error);
    return false;
}

static bool check_width(const gv_line_parser *parser, const split_line *split, gv_error *error) {
    size_t count = split->count;
    while (count > parser->width && count <= MOST_FIELDS &&
           gv_str_trim(split->fields[count - 1]).size == 0)
        count--;
    return count == parser->width ||
           gv_fail_as(error, GV_BAD_ROW,
                      "expected %zu %sfields, found %zu; mend the line, or set the option on_error "
                      "to skip",
                      parser->width, parser->separator ? "" : "tab-separated ", count);
}

static bool require(const gv_str *entry, int column, gv_error *error) {
    return entry[column].data ||
           gv_fail_as(error, GV_BAD_ROW, "the %s is empty", gv_lexicon_column_names[column]);
}

bool gv_parse_tabbed(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error) {
    if (line.data[0] == '#' && !gv_str_contains(line, '\t') &&
        !(parser->separator && gv_str_contains(line, parser->separator)))
        return false; /* a comment, where a form "#" would have fields after it */
    split_line split;
    if ((parser->width == 0 && (read_header(parser, line, error) || gv_failed(error))) ||
        !split_fields(parser, line, &split, error) || split.count == 0 ||
        !check_width(parser, &split, error))
        return false;
    bool native = parser->dialect->translate != NULL;
    for (int column = 0; column < GV_LEXICON_WIDTH; column++) {
        size_t at = parser->fields[column];
        gv_str field = at ? gv_str_trim(split.fields[at - 1]) : (gv_str){0};
        bool missing = column <= GV_LEXICON_LEMMA || native
                           ? field.size == 0
                           : gv_str_is(field, "_") || gv_cell_is_missing(field);
        entry[column] = missing ? (gv_str){0} : field;
    }
    return require(entry, GV_LEXICON_FORM, error) && require(entry, GV_LEXICON_LEMMA, error) &&
           (!native || require(entry, GV_LEXICON_TAG, error));
}
