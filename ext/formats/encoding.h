/* The encodings that files may have, and their conversion to UTF-8. */
#ifndef GV_FORMATS_ENCODING_H
#define GV_FORMATS_ENCODING_H

#include "base/buffer.h"

typedef enum {
    GV_UTF8,
    GV_LATIN1,
    GV_WINDOWS_1252,
    GV_UTF16LE,
    GV_UTF16BE,
    GV_UTF8_ELSE_LATIN1, /* for formats that are natively Latin-1; users cannot name it */
} gv_encoding;

/* In the order of gv_encoding. */
#define GV_ENCODING_NAMES "utf-8/utf-8-sig|latin-1/iso-8859-1|windows-1252/cp1252|utf-16le|utf-16be"

/* Appends `bytes`, which are Latin-1 or Windows-1252, as UTF-8. */
bool gv_decode_single_bytes(gv_str bytes, gv_encoding encoding, gv_buffer *utf8, gv_error *error);

/*
 * Appends the whole characters of `*bytes` as UTF-8, and leaves the rest in `*bytes`. A lone
 * surrogate becomes an invalid byte, so that the error comes with its line.
 */
bool gv_decode_utf16(gv_str *bytes, gv_encoding encoding, gv_buffer *utf8, gv_error *error);

#endif
