#include "formats/byte_stream.h"

#include <bzlib.h>
#include <errno.h>
#include <fcntl.h>
#include <lzma.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include "base/memory.h"
#include "formats/file_kind.h"
#include "formats/zip_file.h"

enum {
    INPUT_BYTES = 1 << 17,
    POLL_MILLISECONDS = 20,
    GZIP_WINDOW = MAX_WBITS + 16, /* how zlib is asked for gzip's header and checksum */
    ZSTD_WINDOW_LOG = 31,         /* `zstd --long=31`, as large dumps are packed */
};

struct gv_byte_stream {
    int descriptor;
    bool is_pipe;
    const gv_cancel *cancel;
    gv_packing packing;
    bool inside_member; /* the file may not end here; `cat` and parallel packers leave many */
    z_stream gzip;
    ZSTD_DCtx *zstd;
    lzma_stream xz;
    bz_stream bzip2;
    unzFile zip;       /* reads the file by itself */
    bool ended;        /* the file has nothing after `input` */
    size_t start, end; /* the pending part of `input` */
    char input[INPUT_BYTES];
};

/* Appends to `input`. A silent pipe is polled, so that the wait can be interrupted. */
static bool read_more(gv_byte_stream *self, gv_error *error) {
    if (self->start == self->end)
        self->start = self->end = 0;
    while (gv_proceed(self->cancel, error)) {
        struct pollfd waiting = {.fd = self->descriptor, .events = POLLIN};
        if (self->is_pipe && poll(&waiting, 1, POLL_MILLISECONDS) <= 0)
            continue;
        ssize_t size = read(self->descriptor, self->input + self->end, INPUT_BYTES - self->end);
        if (size >= 0) {
            self->end += (size_t)size;
            self->ended = size == 0;
            return true;
        }
        if (errno != EINTR && errno != EAGAIN)
            return gv_fail(error, "cannot read it: %s", strerror(errno));
    }
    return false;
}

/* Each library passes over a decoder that was never begun. */
static void end_member(gv_byte_stream *self) {
    inflateEnd(&self->gzip);
    ZSTD_freeDCtx(self->zstd);
    self->zstd = NULL;
    lzma_end(&self->xz);
    BZ2_bzDecompressEnd(&self->bzip2);
}

static bool begin_member(gv_byte_stream *self) {
    end_member(self);
    if (self->packing == GV_ZSTD && (self->zstd = ZSTD_createDCtx()))
        ZSTD_DCtx_setParameter(self->zstd, ZSTD_d_windowLogMax, ZSTD_WINDOW_LOG);
    return self->packing == GV_GZIP    ? inflateInit2(&self->gzip, GZIP_WINDOW) == Z_OK
           : self->packing == GV_XZ    ? lzma_stream_decoder(&self->xz, UINT64_MAX, 0) == LZMA_OK
           : self->packing == GV_BZIP2 ? BZ2_bzDecompressInit(&self->bzip2, 0, 0) == BZ_OK
                                       : self->zstd != NULL;
}

/* One call of zlib, liblzma or libbz2, whose streams have the same fields and kinds of result. */
#define STEP(stream, call, END, NO_MEMORY, NO_PROGRESS)                                            \
    (stream).next_in = (void *)in.src, (stream).avail_in = (unsigned)in.size;                      \
    (stream).next_out = out->dst, (stream).avail_out = (unsigned)out->size;                        \
    int result = (call);                                                                           \
    in.pos = in.size - (stream).avail_in, out->pos = out->size - (stream).avail_out;               \
    self->inside_member = result != (END);                                                         \
    if (result != 0 && result != (END) && result != (NO_PROGRESS))                                 \
    return result == (NO_MEMORY) ? gv_fail_memory(error) : gv_fail(error, GV_DAMAGED_ARCHIVE)

/* Turns pending input into output, maybe none. */
static bool unpack(gv_byte_stream *self, ZSTD_outBuffer *out, gv_error *error) {
    if (self->packing != GV_UNPACKED && !self->inside_member) {
        while (self->start < self->end && !self->input[self->start])
            self->start++; /* xz, tapes and some archivers pad with zeros */
        if (self->start == self->end)
            return true;
        if (!begin_member(self))
            return gv_fail_memory(error);
    }
    ZSTD_inBuffer in = {self->input + self->start, self->end - self->start, 0};
    if (self->packing == GV_GZIP) {
        STEP(self->gzip, inflate(&self->gzip, Z_NO_FLUSH), Z_STREAM_END, Z_MEM_ERROR, Z_BUF_ERROR);
    } else if (self->packing == GV_XZ) {
        STEP(self->xz, lzma_code(&self->xz, LZMA_RUN), LZMA_STREAM_END, LZMA_MEM_ERROR,
             LZMA_BUF_ERROR);
    } else if (self->packing == GV_BZIP2) {
        STEP(self->bzip2, BZ2_bzDecompress(&self->bzip2), BZ_STREAM_END, BZ_MEM_ERROR, BZ_OK);
    } else if (self->packing == GV_ZSTD) {
        size_t wanted = ZSTD_decompressStream(self->zstd, out, &in);
        if (ZSTD_isError(wanted))
            return gv_fail(error, "cannot unpack its zstd data (%s)", ZSTD_getErrorName(wanted));
        self->inside_member = wanted > 0;
    } else {
        in.pos = out->pos = gv_min_size(in.size, out->size);
        memcpy(out->dst, in.src, in.pos);
    }
    self->start += in.pos;
    return true;
}

bool gv_byte_stream_open(gv_byte_stream **stream, const char *path, bool *is_pipe,
                         const gv_cancel *cancel, gv_error *error) {
    gv_byte_stream *self = *stream = gv_alloc(1, sizeof *self, error);
    if (!self)
        return false;
    self->cancel = cancel;
    struct stat status;
    /* Without O_NONBLOCK, opening a named pipe waits for a writer beyond any interrupt. */
    self->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (self->descriptor < 0 || fstat(self->descriptor, &status) != 0)
        return gv_fail(error, "cannot open it: %s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return gv_fail(error, "it is a directory; name its files with a glob such as '%s/*'", path);
    *is_pipe = self->is_pipe = !S_ISREG(status.st_mode);
    while (self->end < GV_KIND_BYTES && !self->ended)
        if (!read_more(self, error))
            return false;
    self->packing = gv_file_kind_of((gv_str){self->input, self->end}).packing;
    if (self->packing != GV_ZIP)
        return true;
    self->packing =
        GV_UNPACKED; /* a zip's list of files is at its end, which a pipe reaches last */
    return self->is_pipe || gv_zip_open(&self->zip, path, self->cancel, error);
}

bool gv_byte_stream_read(gv_byte_stream *self, char *bytes, size_t room, size_t *size,
                         gv_error *error) {
    if (self->zip)
        return gv_proceed(self->cancel, error) && gv_zip_read(self->zip, bytes, room, size, error);
    ZSTD_outBuffer out = {bytes, room, 0};
    do {
        bool hungry = self->start == self->end && !self->ended;
        if (!(hungry ? read_more(self, error) : gv_proceed(self->cancel, error)) ||
            !unpack(self, &out, error))
            return false;
    } while (out.pos == 0 && !(self->ended && self->start == self->end));
    *size = out.pos;
    return *size > 0 || !self->inside_member ||
           gv_fail(error, "the archive is truncated; fetch or pack it again");
}

int64_t gv_byte_stream_left(const gv_byte_stream *self) {
    struct stat status;
    if (self->is_pipe || self->zip || self->packing != GV_UNPACKED ||
        fstat(self->descriptor, &status) != 0)
        return -1;
    return status.st_size - lseek(self->descriptor, 0, SEEK_CUR) +
           (int64_t)(self->end - self->start);
}

bool gv_byte_stream_skip(gv_byte_stream *self, uint64_t size, gv_error *error) {
    size_t pending = gv_min_size(size, self->end - self->start);
    self->start += pending;
    return lseek(self->descriptor, (off_t)(size - pending), SEEK_CUR) >= 0 ||
           gv_fail(error, "cannot read it: %s", strerror(errno));
}

void gv_byte_stream_close(gv_byte_stream *self) {
    if (!self)
        return;
    end_member(self);
    unzClose(self->zip);
    if (self->descriptor >= 0)
        close(self->descriptor);
    free(self);
}
