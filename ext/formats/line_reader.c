#include "formats/line_reader.h"

#include <errno.h>
#include <inttypes.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "formats/file_kind.h"

enum { READ_BYTES = 1 << 17, LONGEST_ENCODING = 40 };

#define UTF8_BOM "\xEF\xBB\xBF"
#define DOS_END_MARK "\x1A"
#define NO_CONVERTER ((iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): iconv's own */

const char gv_utf8[] = "utf-8";

/* How many bytes of UTF-8 four times `byte` make, where that is `byte` again; else 0. */
static size_t echoes(iconv_t converter, char byte) {
    char bytes[] = {byte, byte, byte, byte}, utf8[sizeof bytes] = {0}, *in = bytes, *out = utf8;
    size_t left = sizeof bytes, room = sizeof utf8;
    iconv(converter, &in, &left, &out, &room);
    iconv(converter, NULL, NULL, NULL, NULL);
    return utf8[0] == byte ? sizeof utf8 - room : 0;
}

static bool set_encoding(gv_line_reader *reader, const char *name, gv_error *error) {
    if (reader->encoding)
        iconv_close(reader->converter);
    reader->encoding = NULL;
    char bare[LONGEST_ENCODING + 1] = ""; /* iconv spells latin-1 with no punctuation */
    for (size_t at = 0, size = 0; name && name[at] && size < LONGEST_ENCODING; at++)
        if (!strchr("-_ ", name[at]))
            bare[size++] = gv_ascii_lower(name[at]);
    if (!name || !strcmp(bare, "utf8") || !strcmp(bare, "utf8sig"))
        return true;
    /* To iconv, no name is the locale's encoding, and //IGNORE drops bytes in silence. */
    if (bare[0] < '0' || strchr(name, '/') ||
        ((reader->converter = iconv_open("UTF-8", name)) == NO_CONVERTER &&
         (reader->converter = iconv_open("UTF-8", bare)) == NO_CONVERTER))
        return gv_fail(error,
                       "option 'encoding' must be a name that `iconv -l` lists, such as utf-8, "
                       "latin-1, windows-1252 or utf-16le, not \"%.80s\"",
                       name);
    reader->encoding = name;
    reader->unit = 4 / gv_max_size(echoes(reader->converter, '\0'), 1);
    return true;
}

/*
 * Appends `*bytes` as UTF-8. Unless they are the `last`, a character that is not yet whole stays in
 * `*bytes`. An invalid sequence becomes a byte that is not UTF-8, so its error comes with its line.
 */
static bool convert(gv_line_reader *reader, gv_str *bytes, bool last, gv_buffer *utf8,
                    gv_error *error) {
    for (uint64_t step = 0; gv_buffer_reserve(utf8, READ_BYTES + 1, error); step++) {
        bool flush = bytes->size == 0; /* some encodings hold a letter back, for its accent */
        if (flush && !last)
            return true;
        char **in = flush ? NULL : (char **)&bytes->data, *out = utf8->data + utf8->size;
        size_t room = READ_BYTES;
        int fault = iconv(reader->converter, in, &bytes->size, &out, &room) == SIZE_MAX ? errno : 0;
        utf8->size += READ_BYTES - room;
        if (flush || (fault == EINVAL && !last))
            return true;
        if (fault && fault != E2BIG) {
            *bytes = gv_str_from(*bytes, gv_min_size(reader->unit, bytes->size));
            utf8->data[utf8->size++] = '\xFF';
        }
        if (!(fault == E2BIG ? gv_proceed(reader->cancel, error)
                             : gv_proceed_at(reader->cancel, step, error)))
            break;
    }
    return false;
}

/* Keeps only `rest`, which lies at the end of `buffer`. */
static void keep(gv_buffer *buffer, gv_str rest) {
    if (rest.size > 0 && rest.data != buffer->data)
        memmove(buffer->data, rest.data, rest.size);
    buffer->size = rest.size;
}

static gv_str unread(const gv_line_reader *reader) {
    return gv_str_from(gv_buffer_str(&reader->window), reader->start);
}

static bool convert_wide(gv_line_reader *reader, gv_error *error) {
    gv_str rest = gv_buffer_str(&reader->spare);
    bool ok = convert(reader, &rest, reader->ended, &reader->window, error);
    keep(&reader->spare, rest);
    return ok;
}

static bool read_more(gv_line_reader *reader, gv_error *error) {
    keep(&reader->window, unread(reader));
    reader->start = 0;
    gv_buffer *raw = reader->wide ? &reader->spare : &reader->window;
    size_t size;
    if (!gv_buffer_reserve(raw, READ_BYTES, error) ||
        !gv_byte_stream_read(reader->stream, raw->data + raw->size, READ_BYTES, &size, error))
        return false;
    raw->size += size;
    reader->ended = size == 0;
    return !reader->wide || convert_wide(reader, error);
}

bool gv_line_reader_peek(gv_line_reader *reader, size_t size, gv_str *bytes, gv_error *error) {
    while (unread(reader).size < size && !reader->ended)
        if (!read_more(reader, error))
            return false;
    *bytes = unread(reader);
    return true;
}

int64_t gv_line_reader_bytes_left(const gv_line_reader *reader) {
    int64_t left = gv_byte_stream_left(reader->stream);
    return left < 0 ? -1 : left + (int64_t)unread(reader).size;
}

bool gv_line_reader_jump(gv_line_reader *reader, uint64_t size, gv_error *error) {
    int64_t left = gv_byte_stream_left(reader->stream);
    for (;;) {
        size_t passed = gv_min_size(size, unread(reader).size);
        gv_line_reader_skip(reader, passed);
        if ((size -= passed) == 0 || reader->ended)
            return true;
        if (left >= 0)
            return gv_byte_stream_skip(reader->stream, gv_min_size(size, (size_t)left), error);
        if (!read_more(reader, error))
            return false;
    }
}

bool gv_line_reader_open(gv_line_reader *reader, const char *path, const char *encoding,
                         const gv_cancel *cancel, gv_error *error) {
    *reader = (gv_line_reader){.path = path, .cancel = cancel};
    gv_str head;
    if (!set_encoding(reader, encoding, error) ||
        !gv_byte_stream_open(&reader->stream, path, &reader->is_pipe, cancel, error) ||
        !gv_line_reader_peek(reader, GV_KIND_BYTES, &head, error))
        return false;
    gv_file_kind kind = gv_file_kind_of(head);
    if (kind.refusal)
        return gv_fail(error, "it is %s", kind.refusal);
    if (kind.encoding && !set_encoding(reader, kind.encoding, error))
        return false;
    if ((reader->wide = reader->encoding && echoes(reader->converter, '\n') != 4)) {
        reader->spare = reader->window;
        reader->window = (gv_buffer){0};
        if (!convert_wide(reader, error))
            return false;
    }
    if (gv_str_starts(unread(reader), UTF8_BOM))
        gv_line_reader_skip(reader, strlen(UTF8_BOM));
    return true;
}

/* The offset in the unread bytes of the first CR or LF at or after `at`, or else their size. */
static size_t find_line_end(gv_line_reader *reader, size_t at) {
    gv_str bytes = unread(reader);
    reader->window.data[reader->window.size] = '\0';
    while ((at += strcspn(bytes.data + at, "\r\n")) < bytes.size && !bytes.data[at])
        at++;
    return at;
}

bool gv_line_reader_decode(gv_line_reader *reader, gv_str *text, gv_error *error) {
    if (reader->encoding && !reader->wide) {
        reader->spare.size = 0;
        if (!convert(reader, text, true, &reader->spare, error))
            return false;
        *text = gv_buffer_str(&reader->spare);
    }
    if (gv_str_contains(*text, '\0'))
        return gv_fail_as(error, GV_BAD_ROW,
                          "a NUL byte, so this is not text; for UTF-16 with no BOM, set the option "
                          "encoding to utf-16le or utf-16be");
    size_t valid;
    if (!gv_utf8_check_long(*text, &valid, reader->cancel, error))
        return false;
    if (valid == text->size)
        return gv_utf8_normalize_long(text, &reader->composed, reader->cancel, error);
    if (reader->encoding)
        return gv_fail_as(error, GV_BAD_ROW,
                          "invalid %s; mend the line, or set the option encoding to the file's own",
                          reader->encoding);
    return gv_fail_as(error, GV_BAD_ROW,
                      "invalid UTF-8 (0x%02X at byte %zu); mend the line or, if the file is in "
                      "another encoding, set the option encoding to latin-1 or windows-1252, or "
                      "whichever it is%s%s",
                      (unsigned char)text->data[valid], valid + 1, reader->advice ? ". " : "",
                      reader->advice ? reader->advice : "");
}

bool gv_line_reader_next_raw(gv_line_reader *reader, gv_str *line, gv_error *error) {
    size_t end = 0;
    gv_str rest;
    for (;;) {
        rest = unread(reader);
        end = find_line_end(reader, end);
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
    set_encoding(reader, NULL, NULL);
    gv_buffer_free(&reader->window);
    gv_buffer_free(&reader->spare);
    gv_buffer_free(&reader->composed);
    *reader = (gv_line_reader){0};
}
