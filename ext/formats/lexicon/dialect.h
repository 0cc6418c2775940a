/* The formats of lexicons: each is a layout, and a tag set of sql/languages/tags/. */
#ifndef GV_FORMATS_LEXICON_DIALECT_H
#define GV_FORMATS_LEXICON_DIALECT_H

#include "formats/lexicon/row.h"
#include "formats/lexicon/tag_set.h"

enum { GV_MOST_ORDERS = 2, GV_BEST_ENTRY_SCORE = 3 };

/* What is remembered between lines, and holds what a line does not have as it is. */
typedef struct {
    gv_buffer form, lemma;
} gv_line_parser;

/* Fills `entry`, by column, with what `line` says. False with no error if it has no entry. */
typedef bool gv_entry_parser(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error);

typedef bool gv_tag_translator(gv_tag_set *tags, gv_str tag, gv_form_analysis *analysis,
                               gv_error *error);

gv_entry_parser gv_apertium_parse, gv_demorphy_parse;
gv_tag_translator gv_unimorph_translate;

/* A table has `orders`, and any other layout has `parse`. */
typedef struct {
    const char *table; /* its tag set's file; NULL where entries are in UD's terms already */
    const char *title;
    const char *orders[GV_MOST_ORDERS]; /* of the columns, when no header names them */
    gv_entry_parser *parse;
    gv_tag_translator *translate; /* for tags that nest; NULL for gv_tag_translate */
    const char *encoding_advice;  /* for the error about a byte that is not UTF-8 */

    gv_tag_set *tags; /* the user's, or `table` once it has been needed */
    const gv_cancel *cancel;
} gv_dialect;

/* Fills the columns of `row` that need no translation. */
static inline void gv_copy_entry(const gv_str *entry, gv_value *row) {
    row[GV_LEXICON_FORM] = gv_text(entry[GV_LEXICON_FORM]);
    row[GV_LEXICON_LEMMA] = gv_text(entry[GV_LEXICON_LEMMA]);
    row[GV_LEXICON_TAG] = gv_text(entry[GV_LEXICON_TAG]);
}

/* As gv_tag_take_analysis, in any dialect. */
bool gv_dialect_take_analysis(gv_dialect *dialect, gv_str *rest, gv_str *tag, gv_error *error);

/* Starts `analysis` afresh, from an entry whose tag is one analysis. */
bool gv_analyse_entry(gv_dialect *dialect, const gv_str *entry, gv_form_analysis *analysis,
                      gv_error *error);

/* How much sense an entry's tag makes in a dialect; 0 if none, and on or after a failure. */
size_t gv_entry_score(gv_dialect *dialect, const gv_str *entry, gv_error *error);

/* Sets `*fits` if the first lines of `sample` read in a dialect that has `parse`. */
bool gv_dialect_fits(gv_dialect *dialect, gv_str sample, bool *fits, gv_error *error);

/* The dialect's `encoding_advice`, if `sample` has one of its tags with features; else NULL. */
const char *gv_dialect_advice(gv_dialect *dialect, gv_str sample, gv_error *error);

/* Takes the next line that is not blank from raw bytes. */
bool gv_sample_next_line(gv_str *sample, gv_str *line);

void gv_line_parser_free(gv_line_parser *parser);

#endif
