/*
 * A native tag set, as a table of pattern (PCRE2), pos and feats: sql/languages/tags/, or a user's.
 * Every row is tried on a tag, in order, wherever it matches. For adj:nom.voc:f:xyz,
 *
 *     ^adj\b     ADJ                      the first row with a pos gives it
 *     \bnom\b           Case=Nom
 *     \bvoc\b           Case=Voc          other text, so a second value: Case=Nom,Voc
 *     :f\b              Gender=Fem
 *     :[mf]\b           Gender=Masc       the same text and key as an earlier row: ignored
 *     [^:.]+            Other=$0          Other takes only what no earlier row matched: xyz
 *
 * A row with neither pos nor feats hides its text from the later rows. The pos OR marks what
 * separates a form's analyses, and AND what separates the parts of a contraction.
 */
#ifndef GV_FORMATS_LEXICON_TAG_SET_H
#define GV_FORMATS_LEXICON_TAG_SET_H

#include "base/cancel.h"
#include "formats/file_rows.h"
#include "formats/lexicon/analysis.h"

typedef struct gv_tag_set gv_tag_set;

/* A file of pattern, pos and feats. */
extern const gv_format gv_tag_table_format;

/* Compiles and closes `rows`, which may be NULL. `name` and `cancel` must outlive the set. */
gv_tag_set *gv_tag_set_read(const char *name, gv_rows *rows, const gv_cancel *cancel,
                            gv_error *error);

/* sql/languages/tags/<table>.tsv. */
gv_tag_set *gv_built_in_tag_set(const char *table, const char *name, const gv_cancel *cancel,
                                gv_error *error);

/* Takes the first of the analyses in `*rest`, whose data is NULL after the last. */
bool gv_tag_take_analysis(gv_tag_set *tags, gv_str *rest, gv_str *tag, gv_error *error);

/* Adds one analysis's `tag`, which must outlive `analysis`. The pos stays NULL if no row has one.
 */
bool gv_tag_translate(gv_tag_set *tags, gv_str tag, gv_form_analysis *analysis, gv_error *error);

/* Always false. */
bool gv_refuse_tag(const gv_tag_set *tags, gv_str tag, gv_error *error);

/* Takes NULL. */
void gv_tag_set_free(gv_tag_set *tags);

#endif
