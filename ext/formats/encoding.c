#include "formats/encoding.h"

#include "base/utf8.h"

/* Where Windows-1252 differs from Latin-1: 0x80 to 0x9F. Its unassigned bytes keep their value. */
static const uint16_t WINDOWS_1252[32] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

bool gv_decode_single_bytes(gv_str bytes, gv_encoding encoding, gv_buffer *utf8, gv_error *error) {
    for (size_t i = 0; i < bytes.size; i++) {
        int32_t c = (unsigned char)bytes.data[i];
        if (encoding == GV_WINDOWS_1252 && c >= 0x80 && c < 0xA0)
            c = WINDOWS_1252[c - 0x80];
        if (!gv_utf8_append(utf8, c, error))
            return false;
    }
    return true;
}

static int32_t unit_at(gv_str bytes, size_t at, gv_encoding encoding) {
    int32_t first = (unsigned char)bytes.data[at], second = (unsigned char)bytes.data[at + 1];
    return encoding == GV_UTF16LE ? second << 8 | first : first << 8 | second;
}

bool gv_decode_utf16(gv_str *bytes, gv_encoding encoding, gv_buffer *utf8, gv_error *error) {
    while (bytes->size >= 2) {
        int32_t c = unit_at(*bytes, 0, encoding);
        size_t size = 2;
        if ((c & 0xFC00) == 0xD800) {
            if (bytes->size < 4)
                break;
            int32_t low = unit_at(*bytes, 2, encoding);
            if ((low & 0xFC00) == 0xDC00) {
                c = 0x10000 + ((c & 0x3FF) << 10 | (low & 0x3FF));
                size = 4;
            }
        }
        bool lone = c >= 0xD800 && c <= 0xDFFF;
        if (!(lone ? gv_buffer_append(utf8, gv_str_of("\xFF"), error)
                   : gv_utf8_append(utf8, c, error)))
            return false;
        *bytes = gv_str_from(*bytes, size);
    }
    return true;
}
