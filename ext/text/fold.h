/*
 * Folding: NFC, lower case (ß stays), ’ as ', and no soft hyphens. Turkic folding also lowers I to
 * the dotless ı, so Işık becomes ışık where it would become işık. Either way İ becomes i, and
 * neither changes what the other has folded.
 */
#ifndef GV_TEXT_FOLD_H
#define GV_TEXT_FOLD_H

#include "base/buffer.h"
#include "base/cancel.h"
#include "base/string_table.h"

#define GV_SOFT_HYPHEN 0xAD
#define GV_CURLY_APOSTROPHE 0x2019

typedef enum { GV_FOLD_NONE, GV_FOLD_USUAL, GV_FOLD_TURKIC, GV_FOLDINGS } gv_folding;
#define GV_FOLDING_NAMES "false/0|true/1|turkic"

/*
 * Replaces the contents of `folded`, which must not hold `text`. Invalid UTF-8 is an error. Who
 * asks for no folding does not call this: any `folding` but the Turkic is the usual one.
 */
bool gv_fold_as(gv_folding folding, gv_str text, gv_buffer *folded, const gv_cancel *cancel,
                gv_error *error);

/* The usual folding, of a word or another text too short to need interrupting. */
static inline bool gv_fold(gv_str text, gv_buffer *folded, gv_error *error) {
    return gv_fold_as(GV_FOLD_USUAL, text, folded, NULL, error);
}

/* Looks `word` up as users expect: exactly, and then folded. `*id` is GV_NO_ID if it is unknown. */
bool gv_find_word(const gv_string_table *words, gv_str word, uint32_t *id, gv_error *error);

#endif
