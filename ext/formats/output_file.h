/* A file that appears whole or not at all: it is written beside its place, and then renamed. */
#ifndef GV_FORMATS_OUTPUT_FILE_H
#define GV_FORMATS_OUTPUT_FILE_H

#include <limits.h>
#include <zlib.h>

#include "base/error.h"

/* A zeroed one is closed. */
typedef struct {
    gzFile stream; /* write to this: zlib buffers it, and remembers a failure */
    int descriptor;
    const char *path;
    char target[PATH_MAX];               /* `path`, or the file that it links to */
    char temporary[PATH_MAX + NAME_MAX]; /* empty unless that file exists */
} gv_output_file;

/* `path` must outlive the file, which needs closing even after a failure. Errors name the path. */
bool gv_output_file_open(gv_output_file *file, const char *path, bool gzip, gv_error *error);

/* Whether every write has gone well. After the `last`, it waits until they are on the disk. */
bool gv_output_file_check(gv_output_file *file, bool last, gv_error *error);

bool gv_output_file_commit(gv_output_file *file, gv_error *error);

/* Removes what was not committed. */
void gv_output_file_close(gv_output_file *file);

#endif
