/*
 * XWEAT's translations of the words of association tests: source, target. A line has a word and any
 * number of forms, such as "educator,Erzieher,Erzieherin", and gives a row for each; or, with none,
 * one row whose target is NULL.
 */
#ifndef GV_FORMATS_WEAT_TRANSLATIONS_H
#define GV_FORMATS_WEAT_TRANSLATIONS_H

#include "formats/tabular/sheet.h"

extern const gv_format gv_weat_translations_format;

#endif
