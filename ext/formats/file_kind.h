/* Files that users give by mistake, and that no reader takes. */
#ifndef GV_FORMATS_FILE_KIND_H
#define GV_FORMATS_FILE_KIND_H

#include "base/error.h"
#include "base/str.h"

enum { GV_KIND_BYTES = 265 }; /* to the end of tar's mark */

/* Fails, naming the kind, if the unpacked file that starts with `head` is one of them. */
bool gv_check_file_kind(gv_str head, gv_error *error);

#endif
