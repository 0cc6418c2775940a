/*
 * JSON as records. It may be a list of lists or of objects, one of those on each line, or one
 * object that maps each word to a value or to a list of them. The keys of objects become a first
 * record.
 */
#ifndef GV_FORMATS_TABULAR_JSON_RECORDS_H
#define GV_FORMATS_TABULAR_JSON_RECORDS_H

#include "formats/tabular/sheet.h"

/* `text` ends in NUL. */
bool gv_looks_like_json(const char *text);

/* Reads all of the sheet's text. Sets `*header` where the JSON's shape settles it. */
bool gv_json_records(gv_sheet *sheet, gv_file *file, int *header, gv_error *error);

#endif
