/* Plain text. Rows: text, one for each line that is not blank. */
#ifndef GV_FORMATS_PLAIN_TEXT_H
#define GV_FORMATS_PLAIN_TEXT_H

#include "formats/file_rows.h"

#define GV_TEXT_FORMAT_NAMES "auto|text"

extern const gv_format gv_text_format;

#endif
