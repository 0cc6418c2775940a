/* Lists of word pairs, such as SimLex-999. Rows: id, word1, word2, score, gender1, gender2. */
#ifndef GV_FORMATS_PAIRS_H
#define GV_FORMATS_PAIRS_H

#include "formats/file_rows.h"

extern const gv_format gv_pairs_format;

#endif
