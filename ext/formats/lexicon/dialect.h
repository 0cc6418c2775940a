/* The formats of lexicon that are read a line at a time. Each is defined in the file of its name.
 */
#ifndef GV_FORMATS_LEXICON_DIALECT_H
#define GV_FORMATS_LEXICON_DIALECT_H

#include "formats/lexicon/row.h"
#include "formats/lexicon/tag_set.h"
#include "formats/tabular/records.h"

typedef struct gv_dialect gv_dialect;

/* What is remembered between the lines of a file. All but `dialect` starts zeroed. */
typedef struct {
    const gv_dialect *dialect;
    size_t width;                    /* fields in a line; 0 before the first */
    size_t fields[GV_LEXICON_WIDTH]; /* the field of each column, from 1; 0 if there is none */
    gv_buffer form, lemma;           /* where the line does not hold them as they are */
    char separator;                  /* of a spreadsheet's file; 0 for tabs with no quoting */
    gv_buffer line;                  /* a spreadsheet's, and its cells */
    gv_records cells;
} gv_line_parser;

struct gv_dialect {
    /* Fills `entry`, by column, with what `line` says. False with no error if it has no entry. */
    bool (*parse)(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error);

    /* Translates a native tag. NULL where the entry is in UD's terms already. */
    bool (*translate)(gv_str tag, gv_form_analysis *analysis, gv_error *error);

    const char *header;          /* what a tab-separated file's columns are when it does not say */
    const char *encoding_advice; /* for the error about a byte that is not UTF-8 */
};

extern const gv_dialect gv_apertium_dialect, gv_demorphy_dialect, gv_morph_it_dialect,
    gv_morphy_dialect, gv_ud_dialect, gv_unimorph_dialect;

/* The `parse` of the tab-separated dialects. */
bool gv_parse_tabbed(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error);

/* Fills the columns of `row` that need no translation. */
static inline void gv_copy_entry(const gv_str *entry, gv_value *row) {
    row[GV_LEXICON_FORM] = gv_text(entry[GV_LEXICON_FORM]);
    row[GV_LEXICON_LEMMA] = gv_text(entry[GV_LEXICON_LEMMA]);
    row[GV_LEXICON_TAG] = gv_text(entry[GV_LEXICON_TAG]);
}

/* Starts `analysis` afresh, from an entry. */
bool gv_analyse_entry(const gv_dialect *dialect, const gv_str *entry, gv_form_analysis *analysis,
                      gv_error *error);

/* How well the first lines of `sample` read in a dialect; 0 if not at all. */
bool gv_dialect_score(const gv_dialect *dialect, gv_str sample, size_t *score, gv_error *error);

/* Takes the next line that is not blank from raw bytes. */
bool gv_sample_next_line(gv_str *sample, gv_str *line);

void gv_line_parser_free(gv_line_parser *parser);

#endif
