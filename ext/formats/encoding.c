#include "formats/encoding.h"

#include <errno.h>

enum { LONGEST_NAME = 40, PIECE_BYTES = 1 << 18 };

#define NO_CONVERTER ((iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): iconv's own */

const char gv_utf8[] = "utf-8";

const char *gv_encoding_of_bom(gv_str head) {
    return head.size >= 4 && memcmp(head.data, "\xFF\xFE\0\0", 4) == 0   ? "UTF-32LE"
           : head.size >= 4 && memcmp(head.data, "\0\0\xFE\xFF", 4) == 0 ? "UTF-32BE"
           : gv_str_starts(head, "\xFF\xFE")                             ? "UTF-16LE"
           : gv_str_starts(head, "\xFE\xFF")                             ? "UTF-16BE"
           : gv_str_starts(head, "\xEF\xBB\xBF")                         ? gv_utf8
                                                                         : NULL;
}

/* How many bytes of UTF-8 four times `byte` make, where that is `byte` again; else 0. */
static size_t echoes(iconv_t converter, char byte) {
    char bytes[] = {byte, byte, byte, byte}, utf8[sizeof bytes] = {0}, *in = bytes, *out = utf8;
    size_t left = sizeof bytes, room = sizeof utf8;
    iconv(converter, &in, &left, &out, &room);
    iconv(converter, NULL, NULL, NULL, NULL);
    return utf8[0] == byte ? sizeof utf8 - room : 0;
}

bool gv_decoder_open(gv_decoder *decoder, const char *name, gv_error *error) {
    gv_decoder_close(decoder);
    char bare[LONGEST_NAME + 1] = ""; /* iconv spells latin-1 and utf_16_le with no punctuation */
    for (size_t at = 0, size = 0; name && name[at] && size < LONGEST_NAME; at++) {
        char c = gv_ascii_lower(name[at]);
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            bare[size++] = c;
    }
    if (!name || !strcmp(bare, "utf8") || !strcmp(bare, "utf8sig"))
        return true;
    /* To iconv, no name is the locale's encoding, and //IGNORE drops bytes in silence. */
    iconv_t converter = NO_CONVERTER;
    if (bare[0] && !strchr(name, '/') && (converter = iconv_open("UTF-8", name)) == NO_CONVERTER)
        converter = iconv_open("UTF-8", bare);
    if (converter == NO_CONVERTER)
        return gv_fail(error,
                       "option 'encoding' must be a name that `iconv -l` lists, such as utf-8, "
                       "latin-1, windows-1252 or utf-16le, not \"%.80s\"",
                       name);
    *decoder = (gv_decoder){name, converter, .wide = echoes(converter, '\n') != 4,
                            .unit = 4 / gv_max_size(echoes(converter, '\0'), 1)};
    return true;
}

bool gv_decode(gv_decoder *decoder, gv_str *bytes, bool last, gv_buffer *utf8,
               const gv_cancel *cancel, gv_error *error) {
    for (size_t asked = utf8->size; gv_buffer_reserve(utf8, PIECE_BYTES, error);) {
        bool flush = bytes->size == 0; /* some encodings hold a letter back, for its accent */
        char *in = (char *)bytes->data, *out = utf8->data + utf8->size;
        size_t room = PIECE_BYTES;
        if (flush && !last)
            return true;
        bool stopped = iconv(decoder->converter, flush ? NULL : &in, &bytes->size, &out, &room) ==
                           (size_t)-1 &&
                       errno != E2BIG;
        bool incomplete = stopped && errno == EINVAL;
        bytes->data = in;
        utf8->size += PIECE_BYTES - room;
        if (flush || (incomplete && !last))
            return true;
        if (stopped) {
            *bytes = gv_str_from(*bytes, gv_min_size(decoder->unit, bytes->size));
            if (!gv_buffer_append(utf8, gv_str_of("\xFF"), error))
                return false;
        }
        if (utf8->size - asked > PIECE_BYTES && (asked = utf8->size, !gv_proceed(cancel, error)))
            return false;
    }
    return false;
}

void gv_decoder_close(gv_decoder *decoder) {
    if (decoder->name)
        iconv_close(decoder->converter);
    *decoder = (gv_decoder){0};
}
