/*
 * Splits text into records at a separator, where a space stands for any run of blanks. Quotes are
 * those of RFC 4180 and of R. Between tabs or spaces, a quote that encloses no cell is a character.
 */
#ifndef GV_FORMATS_TABULAR_DELIMITED_H
#define GV_FORMATS_TABULAR_DELIMITED_H

#include "formats/tabular/records.h"

typedef struct {
    gv_str text;  /* whole lines that each end in LF, which the cells will point into */
    int64_t line; /* the number of the line before them */
    char separator;
    bool literal; /* quotes and "# " are characters like any other */
} gv_splitter;

/* Takes a row from the start of the text, which is not empty, and adds it if it has a cell. */
bool gv_split_record(gv_splitter *splitter, gv_records *records, gv_error *error);

/* Moves past a spreadsheet's `sep=;` line and gives its separator, or else 0. */
char gv_declared_separator(gv_splitter *splitter);

/* Sets the separator to the one of `candidates` that gives the first rows `words` words. */
bool gv_guess_separator(gv_splitter *splitter, const char *candidates, size_t words,
                        gv_error *error);

#endif
