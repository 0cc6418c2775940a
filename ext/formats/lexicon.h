/*
 * Full-form lexicons in any of the formats of lexicon/, told apart by their tags. Each row is one
 * analysis of one form, in Universal Dependencies' terms, beside the native tag.
 */
#ifndef GV_FORMATS_LEXICON_H
#define GV_FORMATS_LEXICON_H

#include "formats/file_rows.h"
#include "formats/lexicon/row.h"

#define GV_LEXICON_FORMAT_NAMES "auto|ud|morph-it|morphy|demorphy|unimorph|apertium|conllu"

extern const gv_format gv_lexicon_format;

#endif
