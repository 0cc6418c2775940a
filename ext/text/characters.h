/* What a character is to a word, after Unicode's word boundaries (UAX #29). */
#ifndef GV_TEXT_CHARACTERS_H
#define GV_TEXT_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>
#include <utf8proc.h>

/* A letter, a mark or a digit. */
static inline bool gv_is_word_character(int32_t c) {
    if (c < 0x80)
        return (unsigned)((c | 0x20) - 'a') < 26 || (unsigned)(c - '0') < 10;
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool gv_is_mark(int32_t c);

/* The scripts that are written with no spaces between words. */
typedef enum {
    GV_SPACED,
    GV_IDEOGRAPHIC,     /* Han and kana */
    GV_SOUTHEAST_ASIAN, /* Thai, Lao, Khmer, Myanmar and the Tai scripts */
} gv_spacing;

gv_spacing gv_spacing_of(int32_t c);

/* Whether any number of `c` may stand inside a word: joiners, direction marks, `_` and the like. */
bool gv_is_connector(int32_t c);

/* Whether one `c` stays between these two: col·legi, п'ять, צה"ל, e.g, 3,5. Never an elision's. */
bool gv_joins(int32_t before, int32_t c, int32_t after);

/* The first part of a code point's canonical decomposition: e for é. -1 stays -1. */
int32_t gv_without_accents(int32_t code_point);

#endif
