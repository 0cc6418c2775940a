/*
 * One file as clean lines: UTF-8, NFC, with no BOM and no line ending, whichever of LF, CRLF and
 * CR it had. Errors leave out the place; gv_line_reader_locate adds it.
 */
#ifndef GV_FORMATS_LINE_READER_H
#define GV_FORMATS_LINE_READER_H

#include <iconv.h>

#include "base/buffer.h"
#include "formats/byte_stream.h"

/* The default of the option `encoding`. */
extern const char gv_utf8[];

typedef struct {
    const char *path;
    int64_t line;       /* the number of the line last read, from 1 */
    const char *advice; /* a format may set it, to follow the error about invalid UTF-8 */
    const gv_cancel *cancel;
    gv_byte_stream *stream;
    bool is_pipe;
    const char *encoding; /* NULL for UTF-8, which needs no converter */
    iconv_t converter;
    size_t unit;      /* the bytes to pass over after an invalid sequence */
    bool wide;        /* line ends are not ASCII's, so `window` holds converted bytes */
    bool ended;       /* the stream has nothing after `window` */
    gv_buffer window; /* bytes read ahead */
    size_t start;     /* the first unread one */
    gv_buffer spare;  /* the converted line; or if `wide`, a character that is not yet whole */
    gv_buffer composed;
} gv_line_reader;

/*
 * A BOM overrides `encoding`. The arguments must outlive the reader, which needs closing even after
 * a failure.
 */
bool gv_line_reader_open(gv_line_reader *reader, const char *path, const char *encoding,
                         const gv_cancel *cancel, gv_error *error);

/*
 * The next line, blank or not, valid until the next call. False at the end and on failure. After
 * GV_BAD_ROW, for a line that is not text, reading can go on.
 */
bool gv_line_reader_next(gv_line_reader *reader, gv_str *line, gv_error *error);

/* The same, but not yet clean: for a format that passes only its words to gv_line_reader_decode. */
bool gv_line_reader_next_raw(gv_line_reader *reader, gv_str *line, gv_error *error);

/* The unread bytes, at least `size` unless the file ends: for telling formats, and binary ones. */
bool gv_line_reader_peek(gv_line_reader *reader, size_t size, gv_str *bytes, gv_error *error);

/* Passes over bytes that were peeked at. */
static inline void gv_line_reader_skip(gv_line_reader *reader, size_t size) {
    reader->start += size;
}

/* Passes over bytes of a binary file, without reading them if it can; at most to the end. */
bool gv_line_reader_jump(gv_line_reader *reader, uint64_t size, gv_error *error);

/* The unread bytes of a binary file, or -1 if it is packed or a pipe. */
int64_t gv_line_reader_bytes_left(const gv_line_reader *reader);

/* Makes raw `*text` clean, as a line is. It stays valid until the next line or the next call. */
bool gv_line_reader_decode(gv_line_reader *reader, gv_str *text, gv_error *error);

void gv_line_reader_locate(const gv_line_reader *reader, gv_error *error);
void gv_line_reader_close(gv_line_reader *reader);

#endif
