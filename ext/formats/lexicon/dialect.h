/* The tag sets and layouts of lexicons. Each is defined in the file of its name. */
#ifndef GV_FORMATS_LEXICON_DIALECT_H
#define GV_FORMATS_LEXICON_DIALECT_H

#include "formats/lexicon/row.h"
#include "formats/lexicon/tag_set.h"

enum { GV_MOST_ORDERS = 2 };

/* What is remembered between lines, and holds what a line does not have as it is. */
typedef struct {
    gv_buffer form, lemma;
} gv_line_parser;

/* A table has `orders`, and any other layout has `parse`. */
typedef struct {
    /* Fills `entry`, by column, with what `line` says. False with no error if it has no entry. */
    bool (*parse)(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error);

    /* Translates a native tag. NULL where the entry is in UD's terms already. */
    bool (*translate)(gv_str tag, gv_form_analysis *analysis, gv_error *error);

    const char *orders[GV_MOST_ORDERS]; /* of the columns, when no header names them */
    const char *encoding_advice;        /* for the error about a byte that is not UTF-8 */
} gv_dialect;

extern const gv_dialect gv_apertium_dialect, gv_demorphy_dialect, gv_morph_it_dialect,
    gv_morphy_dialect, gv_ud_dialect, gv_unimorph_dialect;

/* Fills the columns of `row` that need no translation. */
static inline void gv_copy_entry(const gv_str *entry, gv_value *row) {
    row[GV_LEXICON_FORM] = gv_text(entry[GV_LEXICON_FORM]);
    row[GV_LEXICON_LEMMA] = gv_text(entry[GV_LEXICON_LEMMA]);
    row[GV_LEXICON_TAG] = gv_text(entry[GV_LEXICON_TAG]);
}

/* Starts `analysis` afresh, from an entry. */
bool gv_analyse_entry(const gv_dialect *dialect, const gv_str *entry, gv_form_analysis *analysis,
                      gv_error *error);

/* How much sense an entry's tag makes in a dialect; 0 if none. */
size_t gv_entry_score(const gv_dialect *dialect, const gv_str *entry);

/* Sets `*fits` if the first lines of `sample` read in a dialect that has `parse`. */
bool gv_dialect_fits(const gv_dialect *dialect, gv_str sample, bool *fits, gv_error *error);

/* The dialect's `encoding_advice`, if `sample` has one of its tags with features; else NULL. */
const char *gv_dialect_advice(const gv_dialect *dialect, gv_str sample);

/* Takes the next line that is not blank from raw bytes. */
bool gv_sample_next_line(gv_str *sample, gv_str *line);

void gv_line_parser_free(gv_line_parser *parser);

#endif
