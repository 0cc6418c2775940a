/* The bytes of one file or pipe, unpacked if its content shows gzip, zstd, xz, bzip2 or zip. */
#ifndef GV_FORMATS_BYTE_STREAM_H
#define GV_FORMATS_BYTE_STREAM_H

#include <stddef.h>

#include "base/cancel.h"

typedef struct gv_byte_stream gv_byte_stream;

/* Errors leave out the path, which the caller adds. `cancel` must outlive the stream. */
gv_byte_stream *gv_byte_stream_open(const char *path, const gv_cancel *cancel, gv_error *error);

/* Reads up to `room` bytes, under 2 GiB; `*size` is 0 at the end, which a cut archive lacks. */
bool gv_byte_stream_read(gv_byte_stream *stream, char *bytes, size_t room, size_t *size,
                         gv_error *error);

bool gv_byte_stream_is_pipe(const gv_byte_stream *stream);

void gv_byte_stream_close(gv_byte_stream *stream);

#endif
