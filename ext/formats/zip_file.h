/* The one file in a zip archive. Folders, and the files that macOS adds, do not count. */
#ifndef GV_FORMATS_ZIP_FILE_H
#define GV_FORMATS_ZIP_FILE_H

#include <minizip/unzip.h>

#include "base/cancel.h"

#define GV_DAMAGED_ARCHIVE "damaged data, or a truncated archive; fetch or pack it again"

/* `*zip` needs unzClose even after a failure. */
bool gv_zip_open(unzFile *zip, const char *path, const gv_cancel *cancel, gv_error *error);

/* As gv_byte_stream_read, but not to be called again after the end. */
bool gv_zip_read(unzFile zip, char *bytes, size_t room, size_t *size, gv_error *error);

#endif
