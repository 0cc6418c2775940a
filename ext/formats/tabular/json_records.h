/*
 * JSON as records. It may be a list of lists or of objects, one of those on each line, or one
 * object that maps each word to a word or to a list of words. The keys of objects become a first
 * record.
 */
#ifndef GV_FORMATS_TABULAR_JSON_RECORDS_H
#define GV_FORMATS_TABULAR_JSON_RECORDS_H

#include "base/cancel.h"
#include "formats/tabular/delimited.h"
#include "formats/tabular/labels.h"

bool gv_looks_like_json(gv_str text);

/* Reads all of `cursor`, whose `line` is that of the fault after a failure. */
bool gv_json_records(gv_text_cursor *cursor, const gv_labels *labels, const gv_cancel *cancel,
                     gv_records *records, bool *has_keys, gv_error *error);

#endif
