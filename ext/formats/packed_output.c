#include "formats/packed_output.h"

#include <zlib.h>
#include <zstd.h>

/* Few system calls, yet only milliseconds of packing between two chances to stop. */
enum { DRAIN_BYTES = 1 << 18, PACKED_BYTES = 1 << 14 };

/* zlib's way to ask for its largest window in a gzip wrapper, and its default use of memory. */
enum { GZIP_WINDOW = MAX_WBITS + 16, GZIP_MEMORY = 8 };

bool gv_has_extension(gv_str name, const char *extension) {
    size_t size = strlen(extension);
    return name.size >= size && gv_str_is_nocase(gv_str_from(name, name.size - size), extension);
}

gv_str gv_unpacked_name(const char *path) {
    gv_str name = gv_str_of(path);
    if (gv_has_extension(name, ".gz") || gv_has_extension(name, ".zst"))
        name.size = (size_t)(strrchr(path, '.') - path);
    return name;
}

bool gv_packed_output_open(gv_packed_output *output, const char *path, gv_error *error) {
    static const char *const UNWRITTEN[] = {".bz2", ".xz", ".zip"};
    gv_str name = gv_str_of(path);
    *output = (gv_packed_output){0};
    /* Other programs would trust such a name, and fail to unpack the file. */
    for (size_t i = 0; i < GV_COUNT(UNWRITTEN); i++)
        if (gv_has_extension(name, UNWRITTEN[i]))
            return gv_fail(error,
                           "cannot write '%.400s': files are not compressed as %s; end the name in "
                           ".gz or .zst",
                           path, UNWRITTEN[i]);
    if (gv_has_extension(name, ".gz") &&
        (!(output->gzip = gv_alloc(1, sizeof *output->gzip, error)) ||
         deflateInit2(output->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY,
                      Z_DEFAULT_STRATEGY) != Z_OK))
        return gv_fail_memory(error);
    if (gv_has_extension(name, ".zst") && !(output->zstd = ZSTD_createCCtx()))
        return gv_fail_memory(error);
    return gv_output_file_open(&output->file, path, error);
}

static bool write_gzip(gv_packed_output *output, bool last, gv_error *error) {
    char packed[PACKED_BYTES];
    z_stream *stream = output->gzip;
    stream->next_in = (Bytef *)output->pending.data;
    stream->avail_in = (uInt)output->pending.size;
    do {
        stream->next_out = (Bytef *)packed;
        stream->avail_out = sizeof packed;
        (void)deflate(stream, last ? Z_FINISH : Z_NO_FLUSH); /* it fails only if misused */
        if (!gv_output_file_write(&output->file,
                                  (gv_str){packed, sizeof packed - stream->avail_out}, error))
            return false;
    } while (stream->avail_out == 0);
    return true;
}

static bool write_zstd(gv_packed_output *output, bool last, gv_error *error) {
    char packed[PACKED_BYTES];
    ZSTD_inBuffer in = {output->pending.data, output->pending.size, 0};
    for (size_t left = 1; last ? left > 0 : in.pos < in.size;) {
        ZSTD_outBuffer out = {packed, sizeof packed, 0};
        left = ZSTD_compressStream2(output->zstd, &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(left))
            return gv_fail_memory(error);
        if (!gv_output_file_write(&output->file, (gv_str){packed, out.pos}, error))
            return false;
    }
    return true;
}

static bool write_pending(gv_packed_output *output, bool last, gv_error *error) {
    bool ok = output->gzip ? write_gzip(output, last, error)
              : output->zstd
                  ? write_zstd(output, last, error)
                  : gv_output_file_write(&output->file, gv_buffer_str(&output->pending), error);
    output->pending.size = 0;
    return ok;
}

bool gv_packed_output_drain(gv_packed_output *output, const gv_cancel *cancel, gv_error *error) {
    return output->pending.size < DRAIN_BYTES ||
           (gv_proceed(cancel, error) && write_pending(output, false, error));
}

bool gv_packed_output_finish(gv_packed_output *output, gv_error *error) {
    return write_pending(output, true, error);
}

void gv_packed_output_close(gv_packed_output *output) {
    if (output->file.path)
        gv_output_file_close(&output->file);
    if (output->gzip)
        deflateEnd(output->gzip);
    free(output->gzip);
    ZSTD_freeCCtx(output->zstd);
    gv_buffer_free(&output->pending);
    *output = (gv_packed_output){0};
}
