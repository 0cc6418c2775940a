/* The compression formats, each behind the same three calls into its library. */
#ifndef GV_FORMATS_COMPRESSION_H
#define GV_FORMATS_COMPRESSION_H

#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include "base/error.h"
#include "base/str.h"

/* One member's decoder. A file may have many members, as `cat` and parallel packers leave it. */
typedef union {
    z_stream gzip;
    ZSTD_DCtx *zstd;
    lzma_stream xz;
    bz_stream bzip2;
} gv_member;

/* What one step works on. It leaves both spans at what it did not use. */
typedef struct {
    gv_str input;
    char *output;
    size_t room;
    bool ended; /* the member is whole, and its checksum right */
} gv_unpacking;

typedef struct {
    bool (*begin)(gv_member *member); /* takes a zeroed member; false for lack of memory */
    bool (*step)(gv_member *member, gv_unpacking *work, gv_error *error);
    void (*end)(gv_member *member);
} gv_compression;

enum { GV_MAGIC_BYTES = 10 };

/* The compression of a file that starts with `head`, of GV_MAGIC_BYTES if it has them; or NULL. */
const gv_compression *gv_compression_of(gv_str head);

#endif
