/* What a file's first bytes declare: its packing, its encoding, or a kind that no reader takes. */
#ifndef GV_FORMATS_FILE_KIND_H
#define GV_FORMATS_FILE_KIND_H

#include "base/str.h"

typedef enum { GV_UNPACKED, GV_GZIP, GV_ZSTD, GV_XZ, GV_BZIP2, GV_ZIP } gv_packing;

typedef struct {
    gv_packing packing;
    const char *encoding; /* that of a BOM, or NULL */
    const char *refusal;  /* what the file is, if unpacked bytes may not start so; or NULL */
} gv_file_kind;

enum { GV_KIND_BYTES = 265 }; /* to the end of tar's mark, which is the furthest */

gv_file_kind gv_file_kind_of(gv_str head);

#endif
