/*
 * Splits text into records at a tab, semicolon, comma, bar or run of blanks. Quotes are those of
 * RFC 4180 and of R. Between tabs or spaces, a quote that does not enclose a cell is a character.
 */
#ifndef GV_FORMATS_TABULAR_DELIMITED_H
#define GV_FORMATS_TABULAR_DELIMITED_H

#include "formats/tabular/records.h"

/* Whole lines that each end in LF, and the number of the line before the first. */
typedef struct {
    gv_str text;
    int64_t line;
} gv_text_cursor;

/* Adds records until at most `margin` bytes are left, where a quoted cell may still run on. */
bool gv_split_records(gv_text_cursor *cursor, char separator, size_t margin, gv_records *records,
                      gv_error *error);

/* Moves past a spreadsheet's `sep=;` line and gives its separator, or else 0. */
char gv_declared_separator(gv_text_cursor *cursor);

/* The separator that makes the first lines of `text` into rows of two words or more. */
bool gv_guess_separator(gv_str text, char *separator, gv_error *error);

#endif
