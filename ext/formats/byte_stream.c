#include "formats/byte_stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include "base/memory.h"
#include "base/str.h"

enum { INPUT_BYTES = 1 << 17, MAGIC_BYTES = 10, POLL_MILLISECONDS = 20, ZSTD_WINDOW_LOG = 31 };

/* Turns pending input into at most `room` bytes, maybe none. */
typedef bool unpacker(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                      gv_error *error);

struct gv_byte_stream {
    int descriptor;
    bool is_pipe;
    const gv_cancel *cancel;
    unpacker *unpack;
    bool inside_member; /* the archive may not end here */
    z_stream gzip;
    ZSTD_DCtx *zstd;
    bool ended;        /* the file has nothing after `input` */
    size_t start, end; /* the pending part of `input` */
    unsigned char input[INPUT_BYTES];
};

/* Appends to `input`. A silent pipe is polled, so that the wait can be interrupted. */
static bool read_more(gv_byte_stream *stream, gv_error *error) {
    if (stream->start == stream->end)
        stream->start = stream->end = 0;
    while (gv_proceed(stream->cancel, error)) {
        struct pollfd waiting = {.fd = stream->descriptor, .events = POLLIN};
        if (stream->is_pipe && poll(&waiting, 1, POLL_MILLISECONDS) <= 0)
            continue;
        ssize_t size =
            read(stream->descriptor, stream->input + stream->end, INPUT_BYTES - stream->end);
        if (size >= 0) {
            stream->end += (size_t)size;
            stream->ended = size == 0;
            return true;
        }
        if (errno != EINTR && errno != EAGAIN)
            return gv_fail(error, "cannot read it: %s", strerror(errno));
    }
    return false;
}

static bool unpack_plain(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                         gv_error *error) {
    (void)error;
    *size = gv_min_size(room, stream->end - stream->start);
    memcpy(bytes, stream->input + stream->start, *size);
    stream->start += *size;
    return true;
}

static bool unpack_gzip(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                        gv_error *error) {
    z_stream *gzip = &stream->gzip;
    while (!stream->inside_member && stream->start < stream->end && !stream->input[stream->start])
        stream->start++; /* tapes and some archivers pad with zeros */
    if (!stream->inside_member && stream->start == stream->end)
        return true;
    gzip->next_in = stream->input + stream->start;
    gzip->avail_in = (uInt)(stream->end - stream->start);
    gzip->next_out = (Bytef *)bytes;
    gzip->avail_out = (uInt)gv_min_size(room, UINT32_MAX);
    int result = inflate(gzip, Z_NO_FLUSH);
    stream->start = stream->end - gzip->avail_in;
    *size = (size_t)((char *)gzip->next_out - bytes);
    stream->inside_member = result != Z_STREAM_END;
    if (result == Z_STREAM_END)
        result = inflateReset(gzip);
    if (result == Z_MEM_ERROR)
        return gv_fail_memory(error);
    if (result != Z_OK && result != Z_BUF_ERROR)
        return gv_fail(error, "damaged gzip data (%s)", gzip->msg ? gzip->msg : "no detail");
    return true;
}

static bool unpack_zstd(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                        gv_error *error) {
    if (!stream->inside_member && stream->start == stream->end)
        return true;
    ZSTD_inBuffer input = {stream->input, stream->end, stream->start};
    ZSTD_outBuffer output = {bytes, room, 0};
    size_t result = ZSTD_decompressStream(stream->zstd, &output, &input);
    if (ZSTD_isError(result))
        return gv_fail(error, "cannot unpack its zstd data (%s)", ZSTD_getErrorName(result));
    stream->start = input.pos;
    stream->inside_member = result != 0;
    *size = output.pos;
    return true;
}

static const char *unsupported_archive(gv_str head) {
    if (gv_str_starts(head, "BZh") && head.size >= MAGIC_BYTES &&
        (gv_str_starts(gv_str_from(head, 4), "1AY&SY") || head.data[4] == 0x17))
        return "bzip2";
    if (gv_str_starts(head, "\3757zXZ"))
        return "xz";
    if (gv_str_starts(head, "PK\3\4") || gv_str_starts(head, "PK\5\6"))
        return "zip (or spreadsheet)";
    return NULL;
}

static bool choose_unpacker(gv_byte_stream *stream, gv_error *error) {
    while (stream->end < MAGIC_BYTES && !stream->ended)
        if (!read_more(stream, error))
            return false;
    gv_str head = {(const char *)stream->input, stream->end};
    const char *archive = unsupported_archive(head);
    if (archive)
        return gv_fail(error, "it is a %s file; unpack it to text, or repack it with gzip or zstd",
                       archive);
    bool skippable_frame = head.size >= 4 && (stream->input[0] & 0xF0) == 0x50 &&
                           gv_str_starts(gv_str_from(head, 1), "\x2A\x4D\x18");
    stream->unpack = unpack_plain;
    if (gv_str_starts(head, "\x1F\x8B")) {
        if (inflateInit2(&stream->gzip, MAX_WBITS + 16) != Z_OK)
            return gv_fail_memory(error);
        stream->unpack = unpack_gzip;
    } else if (gv_str_starts(head, "\x28\xB5\x2F\xFD") || skippable_frame) {
        if (!(stream->zstd = ZSTD_createDCtx()))
            return gv_fail_memory(error);
        ZSTD_DCtx_setParameter(stream->zstd, ZSTD_d_windowLogMax, ZSTD_WINDOW_LOG);
        stream->unpack = unpack_zstd;
    }
    return true;
}

static bool open_descriptor(gv_byte_stream *stream, const char *path, gv_error *error) {
    struct stat status;
    /* Without O_NONBLOCK, opening a named pipe waits for a writer beyond any interrupt. */
    stream->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (stream->descriptor < 0 || fstat(stream->descriptor, &status) != 0)
        return gv_fail(error, "cannot open it: %s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return gv_fail(error, "it is a directory; name its files with a glob such as '%s/*'", path);
    stream->is_pipe = !S_ISREG(status.st_mode);
    return true;
}

gv_byte_stream *gv_byte_stream_open(const char *path, const gv_cancel *cancel, gv_error *error) {
    gv_byte_stream *stream = gv_alloc(1, sizeof *stream, error);
    if (!stream)
        return NULL;
    stream->cancel = cancel;
    if (open_descriptor(stream, path, error) && choose_unpacker(stream, error))
        return stream;
    gv_byte_stream_close(stream);
    return NULL;
}

bool gv_byte_stream_read(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                         gv_error *error) {
    for (*size = 0; *size == 0;) {
        bool drained = stream->start == stream->end;
        if (!(drained && !stream->ended ? read_more(stream, error)
                                        : gv_proceed(stream->cancel, error)) ||
            !stream->unpack(stream, bytes, room, size, error))
            return false;
        if (*size == 0 && stream->ended && stream->start == stream->end)
            return !stream->inside_member ||
                   gv_fail(error, "the archive is truncated; fetch or pack it again");
    }
    return true;
}

bool gv_byte_stream_is_pipe(const gv_byte_stream *stream) {
    return stream->is_pipe;
}

void gv_byte_stream_close(gv_byte_stream *stream) {
    if (!stream)
        return;
    if (stream->unpack == unpack_gzip)
        inflateEnd(&stream->gzip);
    ZSTD_freeDCtx(stream->zstd);
    if (stream->descriptor >= 0)
        close(stream->descriptor);
    free(stream);
}
