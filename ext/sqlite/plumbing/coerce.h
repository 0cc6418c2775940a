/* The one set of rules by which an argument or a cell becomes text, an integer or a real. */
#ifndef GV_SQLITE_COERCE_H
#define GV_SQLITE_COERCE_H

#include "sqlite/plumbing/sql.h"

/*
 * Reads `source` as `type`, where GV_NULL takes anything, and lets NULL through. Nothing is lost:
 * '12' and 12.0 are integers, as `.import` and pandas store them, but 12.5 and 'twelve' are errors.
 * Text is checked to be UTF-8. The error calls the value "<noun> '<name>'".
 */
bool gv_coerce(sqlite3_value *source, gv_type type, const char *noun, gv_str name, gv_value *value,
               gv_error *error);

/* Turns a number, or text that spells one, into GV_INTEGER or GV_REAL. False if it would change. */
bool gv_coerce_number(gv_value *value, gv_type type);

#endif
