/* Bilingual dictionaries: MUSE, compMT and word lists. Rows: source, target, pos. */
#ifndef GV_FORMATS_DICTIONARY_H
#define GV_FORMATS_DICTIONARY_H

#include "formats/file_rows.h"

extern const gv_format gv_dictionary_format;

#endif
