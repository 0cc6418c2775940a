/*
 *     CREATE VIRTUAL TABLE morph USING gv_lexicon(file='morph-it.tsv.zst', language=it);
 *
 * A stored table of form, lemma, pos, gender, number, feats, tag and count. A full-form lexicon
 * repeats a few thousand analyses and gives a form many of them in a row, so it is kept as:
 *
 *     <name>_gvanalyses(id, pos, gender, number, feats, tag)
 *     <name>_gvruns(id, form, lemma, analyses)
 *
 * A run stands for rows with consecutive rowids, from `id` on, that share a form and a lemma.
 * `analyses` is a JSON array, with no spaces, of one analysis id for each, or, from format 2 on, of
 * "id:count" for a row with a count. Runs never overlap, and an analysis never changes. The indexes
 * are UNIQUE constraints, since those follow a rename.
 */
#ifndef GV_SQLITE_TABLES_LEXICON_H
#define GV_SQLITE_TABLES_LEXICON_H

#include "formats/language_code.h"
#include "formats/lexicon.h"
#include "sqlite/plumbing/stored.h"

extern const gv_stored_kind gv_lexicon_kind;

/* The one given at creation, else the one that its native tags show, else none. */
bool gv_lexicon_language(gv_stored *table, gv_language *language, gv_error *error);

/*
 * Rows in rowid order: the rowid, then the columns (at 1 + GV_LEXICON_FORM and so on), checked for
 * damage. `column` is GV_LEXICON_FORM or GV_LEXICON_LEMMA to look `key` up exactly, GV_SCAN_ROWID
 * or GV_SCAN_ALL. `key` must outlive the rows. Only the form is never NULL.
 */
gv_rows *gv_lexicon_scan(gv_stored *table, int column, gv_value key, gv_error *error);

#endif
