/* Tab-separated lines, in the dialect's own order or as a header says. Nothing is quoted. */
#include "formats/lexicon/dialect.h"

enum { MOST_FIELDS = 64 };

static const struct {
    const char *name;
    int column;
} HEADINGS[] = {
    {"form", GV_LEXICON_FORM},   {"word", GV_LEXICON_FORM},      {"wordform", GV_LEXICON_FORM},
    {"token", GV_LEXICON_FORM},  {"lemma", GV_LEXICON_LEMMA},    {"pos", GV_LEXICON_POS},
    {"upos", GV_LEXICON_POS},    {"gender", GV_LEXICON_GENDER},  {"number", GV_LEXICON_NUMBER},
    {"feats", GV_LEXICON_FEATS}, {"features", GV_LEXICON_FEATS}, {"ufeats", GV_LEXICON_FEATS},
    {"upostag", GV_LEXICON_POS}, {"tag", GV_LEXICON_TAG},        {"tags", GV_LEXICON_TAG},
    {"xpos", GV_LEXICON_TAG},
};

/* Takes the columns from `line`, and tells whether it names a form and a lemma. */
static bool read_header(gv_line_parser *parser, gv_str line) {
    gv_str names[MOST_FIELDS];
    size_t *fields = parser->fields;
    memset(fields, 0, sizeof parser->fields);
    parser->width = gv_str_split(gv_str_from(line, line.data[0] == '#'), '\t', names, MOST_FIELDS);
    for (size_t at = gv_min_size(parser->width, MOST_FIELDS); at > 0; at--)
        for (size_t i = 0; i < GV_COUNT(HEADINGS); i++)
            if (gv_str_is_nocase(gv_str_trim(names[at - 1]), HEADINGS[i].name))
                fields[HEADINGS[i].column] = at;
    if (parser->dialect->translate && !fields[GV_LEXICON_TAG])
        fields[GV_LEXICON_TAG] = fields[GV_LEXICON_FEATS];
    return fields[GV_LEXICON_FORM] && fields[GV_LEXICON_LEMMA];
}

static bool require(const gv_str *entry, int column, const char *name, gv_error *error) {
    return entry[column].data || gv_fail_as(error, GV_BAD_ROW, "the %s is empty", name);
}

bool gv_parse_tabbed(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error) {
    if (line.data[0] == '#' && !gv_str_contains(line, '\t'))
        return false; /* a comment, where a form "#" would have fields after it */
    if (parser->width == 0) {
        if (read_header(parser, line))
            return false;
        read_header(parser, gv_str_of(parser->dialect->header));
    }
    gv_str fields[MOST_FIELDS];
    size_t count = gv_str_split(line, '\t', fields, MOST_FIELDS);
    while (count > parser->width && count <= MOST_FIELDS &&
           gv_str_trim(fields[count - 1]).size == 0)
        count--;
    if (count != parser->width)
        return gv_fail_as(error, GV_BAD_ROW,
                          "expected %zu tab-separated fields, found %zu; mend the line, or set "
                          "the option on_error to skip",
                          parser->width, count);
    for (int column = 0; column < GV_LEXICON_WIDTH; column++) {
        size_t at = parser->fields[column];
        gv_str field = at ? gv_str_trim(fields[at - 1]) : (gv_str){0};
        entry[column] = field.size > 0 ? field : (gv_str){0};
    }
    if (!parser->dialect->translate)
        entry[GV_LEXICON_TAG] = gv_unless_blank(entry[GV_LEXICON_TAG]);
    return require(entry, GV_LEXICON_FORM, "form", error) &&
           require(entry, GV_LEXICON_LEMMA, "lemma", error) &&
           (!parser->dialect->translate || require(entry, GV_LEXICON_TAG, "tag", error));
}
