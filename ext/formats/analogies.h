/*
 * Analogy questions: id, section, a, b, c, expected. A file has four words a line, under lines such
 * as ": capital-common-countries" (Mikolov et al. 2013), or a header that names its columns.
 */
#ifndef GV_FORMATS_ANALOGIES_H
#define GV_FORMATS_ANALOGIES_H

#include "formats/tabular/sheet.h"

extern const gv_format gv_analogies_format;

#endif
