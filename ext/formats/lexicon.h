/*
 * Full-form lexicons in any of the formats of lexicon/, told apart by their tags. Each row is one
 * analysis of one form, in Universal Dependencies' terms, beside the native tag.
 */
#ifndef GV_FORMATS_LEXICON_H
#define GV_FORMATS_LEXICON_H

#include "formats/file_rows.h"
#include "formats/lexicon/row.h"
#include "formats/lexicon/tag_set.h"

#define GV_LEXICON_FORMAT_NAMES                                                                    \
    "auto|ud|morph-it|morphy|demorphy|unimorph|apertium|dicollecte|aot|morfologik|eagles|conllu"

/* It gives a row for each token of a treebank, with a count of 1. Its companion is a gv_tag_set. */
extern const gv_format gv_lexicon_format;

enum { GV_READ_LEXICON_COUNT = GV_LEXICON_TEXTS + 2 };

/*
 * Rows: the text columns, file, line, count. A treebank's equal analyses are added up, and come
 * last, each with its first place. It closes `source`, the rows of that format, which may be NULL,
 * and frees their `tags`.
 */
gv_rows *gv_lexicon_rows(gv_rows *source, gv_tag_set *tags, gv_error *error);

#endif
