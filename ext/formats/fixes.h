/* Tables of fixes for context maps. Rows: form, gender (UD's, joined by commas), context. */
#ifndef GV_FORMATS_FIXES_H
#define GV_FORMATS_FIXES_H

#include "formats/file_rows.h"

extern const gv_format gv_fixes_format;

/* The rows of a file that the build compiled in, read in the same way. NULL `text` has none. */
gv_rows *gv_compiled_fixes(const char *text, gv_error *error);

#endif
