/* Conversion to UTF-8 by iconv(3), from an encoding that the user or a BOM declares. */
#ifndef GV_FORMATS_ENCODING_H
#define GV_FORMATS_ENCODING_H

#include <iconv.h>

#include "base/buffer.h"
#include "base/cancel.h"

/* The default of the option `encoding`. */
extern const char gv_utf8[];

/* A zeroed decoder is that of UTF-8, which needs no conversion. */
typedef struct {
    const char *name; /* NULL for UTF-8 */
    iconv_t converter;
    bool wide;   /* line ends are not ASCII's, so lines can be found only after conversion */
    size_t unit; /* the bytes to pass over after an invalid sequence */
} gv_decoder;

/* The encoding that a BOM at the start of `head` declares, or NULL. It needs four bytes. */
const char *gv_encoding_of_bom(gv_str head);

/* Replaces `*decoder`. `name` must outlive it, and NULL is UTF-8. */
bool gv_decoder_open(gv_decoder *decoder, const char *name, gv_error *error);

/*
 * Appends `*bytes` as UTF-8. Unless they are the `last`, a character that is not yet whole stays in
 * `*bytes`. An invalid sequence becomes a byte that is not UTF-8, so its error comes with its line.
 */
bool gv_decode(gv_decoder *decoder, gv_str *bytes, bool last, gv_buffer *utf8,
               const gv_cancel *cancel, gv_error *error);

void gv_decoder_close(gv_decoder *decoder);

#endif
