#include "base/utf8.h"

#include <utf8proc.h>

/* Normalising piece by piece bounds memory, and utf8proc's quadratic sorting of marks. */
enum { USUAL_PIECE = 256, LONGEST_PIECE = 512, MOST_PARTS_A_BYTE = 2 };

enum { SCAN_BYTES = 1 << 20 }; /* a few milliseconds of looking, between two asks to go on */

int32_t gv_utf8_next(gv_str text, size_t *at) {
    const uint8_t *bytes = (const uint8_t *)text.data + *at;
    if (bytes[0] < 0x80) {
        ++*at;
        return bytes[0];
    }
    if (bytes[0] >= 0xC2 && bytes[0] < 0xE0 && text.size - *at > 1 && (bytes[1] & 0xC0) == 0x80) {
        *at += 2;
        return (bytes[0] & 0x1F) << 6 | (bytes[1] & 0x3F);
    }
    int32_t code_point;
    utf8proc_ssize_t size =
        utf8proc_iterate(bytes, (utf8proc_ssize_t)(text.size - *at), &code_point);
    *at += size > 0 ? (size_t)size : 1;
    return size > 0 ? code_point : -1;
}

static size_t skip_ascii(gv_str text, size_t at) {
    for (uint64_t word; at + sizeof word <= text.size; at += sizeof word) {
        memcpy(&word, text.data + at, sizeof word);
        if (word & 0x8080808080808080ULL)
            break;
    }
    while (at < text.size && (unsigned char)text.data[at] < 0x80)
        at++;
    return at;
}

size_t gv_utf8_valid_prefix(gv_str text) {
    for (size_t at = 0; (at = skip_ascii(text, at)) < text.size;) {
        size_t start = at;
        if (gv_utf8_next(text, &at) < 0)
            return start;
    }
    return text.size;
}

/* `text` as far as one scan from `at` goes: to a character's start, if the text is valid there. */
static gv_str scan_from(gv_str text, size_t at) {
    size_t end = gv_min_size(at + SCAN_BYTES, text.size);
    for (int more = 3; more > 0 && end < text.size && (text.data[end] & 0xC0) == 0x80; more--)
        end++;
    return (gv_str){text.data, end};
}

bool gv_utf8_check_long(gv_str text, size_t *valid, const gv_cancel *cancel, gv_error *error) {
    for (*valid = 0;;) {
        gv_str scan = scan_from(text, *valid);
        *valid += gv_utf8_valid_prefix(gv_str_from(scan, *valid));
        if (*valid < scan.size || *valid == text.size)
            return true;
        if (!gv_proceed(cancel, error))
            return false;
    }
}

bool gv_utf8_append(gv_buffer *buffer, int32_t code_point, gv_error *error) {
    uint8_t bytes[4];
    utf8proc_ssize_t size = utf8proc_encode_char(code_point, bytes);
    return gv_buffer_append(buffer, (gv_str){(const char *)bytes, (size_t)size}, error);
}

/* Common characters that NFC keeps, and that never join the character before them. */
static bool is_inert(int32_t c) {
    if (c < 0x800) /* Latin; Greek and Cyrillic; Armenian; Hebrew; Arabic */
        return c < 0x300 || (c >= 0x388 && c <= 0x482) || (c >= 0x48A && c <= 0x590) ||
               (c >= 0x5D0 && c <= 0x5F4) || (c >= 0x61B && c <= 0x64A) ||
               (c >= 0x671 && c <= 0x6D5);
    /* Devanagari but for its nukta; punctuation; Han; Hangul */
    return (c >= 0x900 && c <= 0x94C && c != 0x93C) || (c >= 0x2002 && c < 0x20D0) ||
           (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xAC00 && c <= 0xD7A3);
}

static bool may_join_previous(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    bool hangul_vowel_or_tail = c >= 0x1160 && c <= 0x11FF;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           hangul_vowel_or_tail;
}

/* Where the first character that NFC might change starts, at or after `at`. */
static size_t skip_inert(gv_str text, size_t at) {
    while ((at = skip_ascii(text, at)) < text.size) {
        size_t start = at;
        if (!is_inert(gv_utf8_next(text, &at)))
            return start;
    }
    return text.size;
}

static size_t end_of_piece(gv_str text, size_t start, size_t end) {
    while (end < text.size && end - start < LONGEST_PIECE) {
        size_t after = end;
        int32_t c = gv_utf8_next(text, &after);
        if (is_inert(c) || (end - start >= USUAL_PIECE && !may_join_previous(c)))
            break;
        end = after;
    }
    return end;
}

static bool append_composed(gv_buffer *buffer, gv_str piece, gv_error *error) {
    const utf8proc_option_t nfc = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    int32_t parts[(LONGEST_PIECE + 4) * MOST_PARTS_A_BYTE];
    utf8proc_ssize_t room = (utf8proc_ssize_t)GV_COUNT(parts) - 1;
    utf8proc_ssize_t size = utf8proc_decompose((const uint8_t *)piece.data,
                                               (utf8proc_ssize_t)piece.size, parts, room, nfc);
    if (size < 0 || size > room || (size = utf8proc_reencode(parts, size, nfc)) < 0)
        return gv_fail(error, "cannot normalise '%.*s'", GV_SHOW(piece));
    return gv_buffer_append(buffer, (gv_str){(const char *)parts, (size_t)size}, error);
}

bool gv_utf8_normalize_long(gv_str *text, gv_buffer *scratch, const gv_cancel *cancel,
                            gv_error *error) {
    size_t done = 0; /* what lies before is in `scratch` */
    for (size_t at = 0, asked = 0; at < text->size;) {
        if (at - asked >= SCAN_BYTES / 16 && (asked = at, !gv_proceed(cancel, error)))
            return false;
        gv_str scan = scan_from(*text, at);
        if ((at = skip_inert(scan, at)) == scan.size)
            continue;
        size_t start = at; /* the character before may take a mark, so it joins the piece */
        while (start > done && (text->data[--start] & 0xC0) == 0x80)
            continue;
        if (done == 0)
            scratch->size = 0;
        at = end_of_piece(*text, start, at);
        if (!gv_buffer_append(scratch, (gv_str){text->data + done, start - done}, error) ||
            !append_composed(scratch, (gv_str){text->data + start, at - start}, error))
            return false;
        done = at;
    }
    if (done == 0)
        return true;
    if (!gv_buffer_append(scratch, gv_str_from(*text, done), error))
        return false;
    *text = gv_buffer_str(scratch);
    return true;
}
