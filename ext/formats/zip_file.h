/* The one file in a zip archive. Folders, and the files that macOS adds, do not count. */
#ifndef GV_FORMATS_ZIP_FILE_H
#define GV_FORMATS_ZIP_FILE_H

#include "base/cancel.h"

/* minizip's handle. Any other number of files, or an Office document, is an error. */
void *gv_zip_open(const char *path, const gv_cancel *cancel, gv_error *error);

/* As gv_byte_stream_read, but not to be called again after the end. */
bool gv_zip_read(void *zip, char *bytes, size_t room, size_t *size, gv_error *error);

/* Takes NULL. */
void gv_zip_close(void *zip);

#endif
