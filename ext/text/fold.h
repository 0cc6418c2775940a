/* Folding: NFC, lower case (ß stays), ’ as ', and no soft hyphens. */
#ifndef GV_TEXT_FOLD_H
#define GV_TEXT_FOLD_H

#include "base/buffer.h"
#include "base/string_table.h"

#define GV_SOFT_HYPHEN 0xAD
#define GV_CURLY_APOSTROPHE 0x2019

/* Replaces the contents of `folded`, which must not hold `text`. Invalid UTF-8 is an error. */
bool gv_fold(gv_str text, gv_buffer *folded, gv_error *error);

/* Looks `word` up as users expect: exactly, and then folded. `*id` is GV_NO_ID if it is unknown. */
bool gv_find_word(const gv_string_table *words, gv_str word, uint32_t *id, gv_error *error);

#endif
