#include "formats/byte_stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/compression.h"
#include "formats/zip_file.h"

enum { INPUT_BYTES = 1 << 17, POLL_MILLISECONDS = 20 };

struct gv_byte_stream {
    int descriptor;
    bool is_pipe;
    const gv_cancel *cancel;
    void *zip;                         /* reads the file by itself, if it is one */
    const gv_compression *compression; /* NULL for plain bytes */
    gv_member member;
    bool inside_member; /* the file may not end here */
    bool ended;         /* the file has nothing after `input` */
    size_t start, end;  /* the pending part of `input` */
    char input[INPUT_BYTES];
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

/* Turns pending input into at most `room` bytes, maybe none. */
static bool unpack(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                   gv_error *error) {
    if (!stream->compression) {
        *size = gv_min_size(room, stream->end - stream->start);
        memcpy(bytes, stream->input + stream->start, *size);
        stream->start += *size;
        return true;
    }
    if (!stream->inside_member) {
        while (stream->start < stream->end && !stream->input[stream->start])
            stream->start++; /* xz, tapes and some archivers pad with zeros */
        if (stream->start == stream->end)
            return true;
        memset(&stream->member, 0, sizeof stream->member);
        if (!(stream->inside_member = stream->compression->begin(&stream->member)))
            return gv_fail_memory(error);
    }
    gv_unpacking work = {{stream->input + stream->start, stream->end - stream->start},
                         .output = bytes,
                         .room = room};
    bool ok = stream->compression->step(&stream->member, &work, error);
    stream->start = stream->end - work.input.size;
    *size = room - work.room;
    if (work.ended)
        stream->compression->end(&stream->member);
    stream->inside_member = !work.ended;
    return ok;
}

static bool find_compression(gv_byte_stream *stream, const char *path, gv_error *error) {
    while (stream->end < GV_MAGIC_BYTES && !stream->ended)
        if (!read_more(stream, error))
            return false;
    gv_str head = {stream->input, stream->end};
    stream->compression = gv_compression_of(head);
    /* A zip's list of files is at its end, which a pipe cannot reach first. */
    return !gv_str_starts(head, "PK\3\4") || stream->is_pipe ||
           (stream->zip = gv_zip_open(path, stream->cancel, error));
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
    if (open_descriptor(stream, path, error) && find_compression(stream, path, error))
        return stream;
    gv_byte_stream_close(stream);
    return NULL;
}

bool gv_byte_stream_read(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                         gv_error *error) {
    if (stream->zip)
        return gv_proceed(stream->cancel, error) &&
               gv_zip_read(stream->zip, bytes, room, size, error);
    for (*size = 0; *size == 0;) {
        bool drained = stream->start == stream->end;
        if (!(drained && !stream->ended ? read_more(stream, error)
                                        : gv_proceed(stream->cancel, error)) ||
            !unpack(stream, bytes, room, size, error))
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
    if (stream->inside_member)
        stream->compression->end(&stream->member);
    gv_zip_close(stream->zip);
    if (stream->descriptor >= 0)
        close(stream->descriptor);
    free(stream);
}
