#include "formats/compression.h"

enum {
    GZIP_WINDOW = MAX_WBITS + 16, /* how zlib is asked for gzip's header and checksum */
    ZSTD_WINDOW_LOG = 31,         /* `zstd --long=31`, as large dumps are packed */
};

static void advance(gv_unpacking *work, size_t input_left, size_t room_left, bool ended) {
    work->input = gv_str_from(work->input, work->input.size - input_left);
    work->output += work->room - room_left;
    work->room = room_left;
    work->ended = ended;
}

static bool begin_gzip(gv_member *member) {
    return inflateInit2(&member->gzip, GZIP_WINDOW) == Z_OK;
}

static bool step_gzip(gv_member *member, gv_unpacking *work, gv_error *error) {
    z_stream *gzip = &member->gzip;
    gzip->next_in = (Bytef *)work->input.data, gzip->avail_in = (uInt)work->input.size;
    gzip->next_out = (Bytef *)work->output, gzip->avail_out = (uInt)work->room;
    int result = inflate(gzip, Z_NO_FLUSH);
    advance(work, gzip->avail_in, gzip->avail_out, result == Z_STREAM_END);
    if (result == Z_MEM_ERROR)
        return gv_fail_memory(error);
    return result == Z_OK || result == Z_BUF_ERROR || work->ended ||
           gv_fail(error, "damaged gzip data (%s)", gzip->msg ? gzip->msg : "no detail");
}

static void end_gzip(gv_member *member) {
    inflateEnd(&member->gzip);
}

static bool begin_zstd(gv_member *member) {
    if ((member->zstd = ZSTD_createDCtx()))
        ZSTD_DCtx_setParameter(member->zstd, ZSTD_d_windowLogMax, ZSTD_WINDOW_LOG);
    return member->zstd != NULL;
}

static bool step_zstd(gv_member *member, gv_unpacking *work, gv_error *error) {
    ZSTD_inBuffer input = {work->input.data, work->input.size, 0};
    ZSTD_outBuffer output = {work->output, work->room, 0};
    size_t result = ZSTD_decompressStream(member->zstd, &output, &input);
    advance(work, input.size - input.pos, output.size - output.pos, result == 0);
    return !ZSTD_isError(result) ||
           gv_fail(error, "cannot unpack its zstd data (%s)", ZSTD_getErrorName(result));
}

static void end_zstd(gv_member *member) {
    ZSTD_freeDCtx(member->zstd);
}

static bool begin_xz(gv_member *member) {
    return lzma_stream_decoder(&member->xz, UINT64_MAX, 0) == LZMA_OK;
}

static bool step_xz(gv_member *member, gv_unpacking *work, gv_error *error) {
    lzma_stream *xz = &member->xz;
    xz->next_in = (const uint8_t *)work->input.data, xz->avail_in = work->input.size;
    xz->next_out = (uint8_t *)work->output, xz->avail_out = work->room;
    lzma_ret result = lzma_code(xz, LZMA_RUN);
    advance(work, xz->avail_in, xz->avail_out, result == LZMA_STREAM_END);
    if (result == LZMA_MEM_ERROR)
        return gv_fail_memory(error);
    return result == LZMA_OK || result == LZMA_BUF_ERROR || work->ended ||
           gv_fail(error, "damaged xz data");
}

static void end_xz(gv_member *member) {
    lzma_end(&member->xz);
}

static bool begin_bzip2(gv_member *member) {
    return BZ2_bzDecompressInit(&member->bzip2, 0, 0) == BZ_OK;
}

static bool step_bzip2(gv_member *member, gv_unpacking *work, gv_error *error) {
    bz_stream *bzip2 = &member->bzip2;
    bzip2->next_in = (char *)work->input.data, bzip2->avail_in = (unsigned)work->input.size;
    bzip2->next_out = work->output, bzip2->avail_out = (unsigned)work->room;
    int result = BZ2_bzDecompress(bzip2);
    advance(work, bzip2->avail_in, bzip2->avail_out, result == BZ_STREAM_END);
    if (result == BZ_MEM_ERROR)
        return gv_fail_memory(error);
    return result == BZ_OK || work->ended || gv_fail(error, "damaged bzip2 data");
}

static void end_bzip2(gv_member *member) {
    BZ2_bzDecompressEnd(&member->bzip2);
}

const gv_compression *gv_compression_of(gv_str head) {
    static const gv_compression gzip = {begin_gzip, step_gzip, end_gzip},
                                zstd = {begin_zstd, step_zstd, end_zstd},
                                xz = {begin_xz, step_xz, end_xz},
                                bzip2 = {begin_bzip2, step_bzip2, end_bzip2};
    bool skippable_frame = head.size > 0 && (head.data[0] & 0xF0) == 0x50 &&
                           gv_str_starts(gv_str_from(head, 1), "\x2A\x4D\x18");
    /* Text may start with BZh, so the mark of the first block, or of the end, must follow. */
    bool bzip2_mark = head.size >= GV_MAGIC_BYTES &&
                      (gv_str_starts(gv_str_from(head, 4), "1AY&SY") || head.data[4] == 0x17);
    return gv_str_starts(head, "\x1F\x8B")                              ? &gzip
           : gv_str_starts(head, "\x28\xB5\x2F\xFD") || skippable_frame ? &zstd
           : gv_str_starts(head, "\3757zXZ")                            ? &xz
           : gv_str_starts(head, "BZh") && bzip2_mark                   ? &bzip2
                                                                        : NULL;
}
