#include "formats/line_reader.h"

#include <inttypes.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "formats/file_kind.h"

enum { READ_BYTES = 1 << 17 };

#define UTF8_BOM "\xEF\xBB\xBF"
#define DOS_END_MARK "\x1A"

static gv_str unread(const gv_line_reader *reader) {
    return gv_str_from(gv_buffer_str(&reader->window), reader->start);
}

static bool convert_wide(gv_line_reader *reader, gv_error *error) {
    gv_str rest = gv_buffer_str(&reader->wide);
    if (!gv_decode(&reader->decoder, &rest, reader->ended, &reader->window, NULL, error))
        return false;
    memmove(reader->wide.data, rest.data, rest.size);
    reader->wide.size = rest.size;
    return true;
}

static bool read_more(gv_line_reader *reader, gv_error *error) {
    if (reader->start > 0) {
        gv_str rest = unread(reader);
        memmove(reader->window.data, rest.data, rest.size);
        reader->window.size = rest.size;
        reader->start = 0;
    }
    gv_buffer *raw = reader->wide.data ? &reader->wide : &reader->window;
    size_t size;
    if (!gv_buffer_reserve(raw, READ_BYTES, error) ||
        !gv_byte_stream_read(reader->stream, raw->data + raw->size, READ_BYTES, &size, error))
        return false;
    raw->size += size;
    reader->ended = size == 0;
    return raw == &reader->window || convert_wide(reader, error);
}

bool gv_line_reader_peek(gv_line_reader *reader, size_t size, gv_str *bytes, gv_error *error) {
    while (unread(reader).size < size && !reader->ended)
        if (!read_more(reader, error))
            return false;
    *bytes = unread(reader);
    return true;
}

bool gv_line_reader_open(gv_line_reader *reader, const char *path, const char *encoding,
                         const gv_cancel *cancel, gv_error *error) {
    *reader = (gv_line_reader){.path = path, .cancel = cancel};
    gv_str head;
    if (!gv_decoder_open(&reader->decoder, encoding, error) ||
        !(reader->stream = gv_byte_stream_open(path, cancel, error)) ||
        !gv_line_reader_peek(reader, GV_KIND_BYTES, &head, error) ||
        !gv_check_file_kind(head, error))
        return false;
    const char *declared = gv_encoding_of_bom(head);
    if (declared && !gv_decoder_open(&reader->decoder, declared, error))
        return false;
    if (reader->decoder.wide) {
        reader->wide = reader->window;
        reader->window = (gv_buffer){0};
        if (!convert_wide(reader, error))
            return false;
    }
    if (gv_str_starts(unread(reader), UTF8_BOM))
        gv_line_reader_skip(reader, strlen(UTF8_BOM));
    return true;
}

/* The offset of the first CR or LF at or after `at`, or the size. */
static size_t find_line_end(gv_str bytes, size_t at) {
    enum { STRIDE = 512 }; /* so that a file with no LF is not scanned to its end for each line */
    for (; at < bytes.size; at += STRIDE) {
        size_t size = gv_min_size(bytes.size - at, STRIDE);
        const char *feed = memchr(bytes.data + at, '\n', size);
        const char *end = memchr(bytes.data + at, '\r', feed ? feed - bytes.data - at : size);
        if (end || feed)
            return (size_t)((end ? end : feed) - bytes.data);
    }
    return bytes.size;
}

static bool refuse_encoding(const gv_line_reader *reader, gv_str text, size_t valid,
                            gv_error *error) {
    if (reader->decoder.name)
        return gv_fail_as(error, GV_BAD_ROW,
                          "invalid %s; mend the line, or set the option encoding to the file's own",
                          reader->decoder.name);
    return gv_fail_as(error, GV_BAD_ROW,
                      "invalid UTF-8 (0x%02X at byte %zu); mend the line or, if the file is in "
                      "another encoding, set the option encoding to latin-1 or windows-1252, or "
                      "whichever it is%s%s",
                      (unsigned char)text.data[valid], valid + 1, reader->advice ? ". " : "",
                      reader->advice ? reader->advice : "");
}

bool gv_line_reader_decode(gv_line_reader *reader, gv_str *text, gv_error *error) {
    if (reader->decoder.name && !reader->decoder.wide) {
        reader->decoded.size = 0;
        if (!gv_decode(&reader->decoder, text, true, &reader->decoded, reader->cancel, error))
            return false;
        *text = gv_buffer_str(&reader->decoded);
    }
    if (gv_str_contains(*text, '\0'))
        return gv_fail_as(error, GV_BAD_ROW,
                          "a NUL byte, so this is not text; for UTF-16 with no BOM, set the option "
                          "encoding to utf-16le or utf-16be");
    size_t valid;
    if (!gv_utf8_check_long(*text, &valid, reader->cancel, error))
        return false;
    return valid == text->size
               ? gv_utf8_normalize_long(text, &reader->composed, reader->cancel, error)
               : refuse_encoding(reader, *text, valid, error);
}

bool gv_line_reader_next_raw(gv_line_reader *reader, gv_str *line, gv_error *error) {
    size_t end = 0;
    gv_str rest;
    for (;;) {
        rest = unread(reader);
        end = find_line_end(rest, end);
        bool may_be_half_of_crlf = end + 1 == rest.size && rest.data[end] == '\r';
        if (reader->ended || end > GV_MAX_LINE_BYTES || (end < rest.size && !may_be_half_of_crlf))
            break;
        if (!read_more(reader, error))
            return false;
    }
    if (rest.size == 0 || gv_str_is(rest, DOS_END_MARK))
        return false;
    reader->line++;
    if (end > GV_MAX_LINE_BYTES)
        return gv_fail(error, "the line is longer than the limit of %d bytes", GV_MAX_LINE_BYTES);
    bool crlf = end + 1 < rest.size && rest.data[end] == '\r' && rest.data[end + 1] == '\n';
    gv_line_reader_skip(reader, end + (end < rest.size) + crlf);
    *line = (gv_str){rest.data, end};
    return true;
}

bool gv_line_reader_next(gv_line_reader *reader, gv_str *line, gv_error *error) {
    if (!gv_line_reader_next_raw(reader, line, error))
        return false;
    if (gv_str_starts(*line, UTF8_BOM)) /* left by joining files with cat */
        *line = gv_str_from(*line, strlen(UTF8_BOM));
    return gv_line_reader_decode(reader, line, error);
}

void gv_line_reader_locate(const gv_line_reader *reader, gv_error *error) {
    if (reader->line > 0)
        gv_error_prefix(error, "%s, line %" PRId64, reader->path, reader->line);
    else
        gv_error_prefix(error, "%s", reader->path);
}

void gv_line_reader_close(gv_line_reader *reader) {
    gv_byte_stream_close(reader->stream);
    gv_decoder_close(&reader->decoder);
    gv_buffer_free(&reader->window);
    gv_buffer_free(&reader->wide);
    gv_buffer_free(&reader->decoded);
    gv_buffer_free(&reader->composed);
    *reader = (gv_line_reader){0};
}
