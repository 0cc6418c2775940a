/* Lists of nouns, or of pairs, which give both their words. Rows: id, word, gender, lemma. */
#ifndef GV_FORMATS_NOUNS_H
#define GV_FORMATS_NOUNS_H

#include "formats/file_rows.h"

extern const gv_format gv_nouns_format;

#endif
