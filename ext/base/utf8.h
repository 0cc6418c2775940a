/* UTF-8: validation, code points and NFC. */
#ifndef GV_BASE_UTF8_H
#define GV_BASE_UTF8_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/cancel.h"

/* How many leading bytes of `text` are valid UTF-8. */
size_t gv_utf8_valid_prefix(gv_str text);

static inline bool gv_utf8_valid(gv_str text) {
    return gv_utf8_valid_prefix(text) == text.size;
}

/* The same count, for a text of any length. False only if `cancel` stops it. */
bool gv_utf8_check_long(gv_str text, size_t *valid, const gv_cancel *cancel, gv_error *error);

/* The code point at `*at`, which moves past it. An invalid byte gives -1 and moves by one. */
int32_t gv_utf8_next(gv_str text, size_t *at);

bool gv_utf8_append(gv_buffer *buffer, int32_t code_point, gv_error *error);

/*
 * Makes `*text`, which is valid UTF-8, NFC. Most text already is and stays where it is; otherwise
 * `*text` comes to point into `scratch`.
 */
bool gv_utf8_normalize_long(gv_str *text, gv_buffer *scratch, const gv_cancel *cancel,
                            gv_error *error);

/* The same, for a word or another text too short to need interrupting. */
static inline bool gv_utf8_normalize(gv_str *text, gv_buffer *scratch, gv_error *error) {
    return gv_utf8_normalize_long(text, scratch, NULL, error);
}

#endif
