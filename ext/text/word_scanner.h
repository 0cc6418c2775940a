/*
 * The default tokens: runs of letters, marks and digits, with whatever stays between them inside a
 * word (characters.h). An elision keeps its apostrophe (dell' acqua, po') and an English clitic is
 * split off (john 's). An apostrophe that closes a quotation or follows a plural (dogs') is
 * punctuation. So "l'U.E., _John's_ 3,5" gives l', U.E, John, 's and 3,5.
 */
#ifndef GV_TEXT_WORD_SCANNER_H
#define GV_TEXT_WORD_SCANNER_H

#include "base/cancel.h"
#include "base/str.h"

typedef struct {
    gv_str text;
    const gv_cancel *cancel; /* asked inside a long word, or a long gap */
    size_t at;               /* the first byte not yet scanned */
    bool quoted;             /* inside single quotation marks */
    bool plain;              /* the last token is all a-z, so folding would not change it */
} gv_word_scanner;

/* The next token, as it stands in the text; false when none is left, and on failure. */
bool gv_word_scanner_next(gv_word_scanner *scanner, gv_str *token, gv_error *error);

#endif
