/*
 * The bytes of one file or pipe, unpacked if its content shows gzip, zstd, xz, bzip2 or zip. Each
 * has its own library: libarchive (3.6) ignores gzip's checksum, refuses zstd's long windows, and
 * ends in silence at a damaged member of gzip or bzip2.
 */
#ifndef GV_FORMATS_BYTE_STREAM_H
#define GV_FORMATS_BYTE_STREAM_H

#include "base/cancel.h"

typedef struct gv_byte_stream gv_byte_stream;

/* `*stream` needs closing even after a failure. `cancel` must outlive it. Errors omit the path. */
bool gv_byte_stream_open(gv_byte_stream **stream, const char *path, bool *is_pipe,
                         const gv_cancel *cancel, gv_error *error);

/* Reads up to `room` bytes, under 2 GiB; `*size` is 0 at the end, which a cut archive lacks. */
bool gv_byte_stream_read(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                         gv_error *error);

/* The bytes not yet read, or -1 where only reading can tell: in an archive or a pipe. */
int64_t gv_byte_stream_left(const gv_byte_stream *self);

/* Passes over bytes, no more than gv_byte_stream_left gives. */
bool gv_byte_stream_skip(gv_byte_stream *self, uint64_t size, gv_error *error);

void gv_byte_stream_close(gv_byte_stream *self);

#endif
