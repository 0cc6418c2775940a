/* Language codes as people write them: it, IT, ita, it-CH and it_IT.UTF-8 are all `it`. */
#ifndef GV_FORMATS_LANGUAGE_CODE_H
#define GV_FORMATS_LANGUAGE_CODE_H

#include "base/rows.h"

typedef struct {
    char code[4]; /* as the folders of sql/languages/ are named; "" for no language */
} gv_language;

/*
 * The shortest ISO 639 code of the language, in lower case, without its script or region. Two or
 * three letters that are no alias in sql/languages/und/codes.tsv stand for themselves.
 */
bool gv_language_resolve(gv_str text, gv_language *language, gv_error *error);

/*
 * The language that a lexicon's native tags show, as `ART-M:s` shows Italian, or none. Reads the
 * first column of `tags`, and closes them; NULL rows have failed.
 */
bool gv_language_of_tags(gv_rows *tags, gv_language *language, gv_error *error);

#endif
