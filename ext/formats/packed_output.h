/* An output file with a buffer, compressed if its name ends in .gz or .zst. A zeroed one is closed.
 */
#ifndef GV_FORMATS_PACKED_OUTPUT_H
#define GV_FORMATS_PACKED_OUTPUT_H

#include "base/cancel.h"
#include "formats/output_file.h"

typedef struct {
    gv_buffer pending; /* append to this */
    gv_output_file file;
    struct z_stream_s *gzip;
    struct ZSTD_CCtx_s *zstd;
} gv_packed_output;

/* Ignores ASCII case. */
bool gv_has_extension(gv_str name, const char *extension);

/* `path` without .gz or .zst. */
gv_str gv_unpacked_name(const char *path);

/* `path` must outlive the output, which needs closing even after a failure. */
bool gv_packed_output_open(gv_packed_output *output, const char *path, gv_error *error);

/* Writes what is pending, if there is enough to be worth it. */
bool gv_packed_output_drain(gv_packed_output *output, const gv_cancel *cancel, gv_error *error);

/* Writes the rest, after which `file` can be committed. */
bool gv_packed_output_finish(gv_packed_output *output, gv_error *error);

void gv_packed_output_close(gv_packed_output *output);

#endif
