/* A file that appears whole or not at all: it is written beside its place, and then renamed. */
#ifndef GV_FORMATS_OUTPUT_FILE_H
#define GV_FORMATS_OUTPUT_FILE_H

#include "base/buffer.h"

typedef struct {
    const char *path;
    gv_buffer target;    /* `path`, or the file that it links to */
    gv_buffer temporary; /* empty unless that file exists */
    int descriptor;
} gv_output_file;

/* `path` must outlive the file, which needs closing even after a failure. Errors name the path. */
bool gv_output_file_open(gv_output_file *file, const char *path, gv_error *error);

/* Unbuffered. */
bool gv_output_file_write(gv_output_file *file, gv_str bytes, gv_error *error);

/* Puts the file in its place, once its bytes are on the disk. */
bool gv_output_file_commit(gv_output_file *file, gv_error *error);

/* Removes what was not committed. */
void gv_output_file_close(gv_output_file *file);

#endif
