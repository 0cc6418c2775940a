/* Rows of text cells, as a CSV-like or JSON file holds them. A zeroed list is empty. */
#ifndef GV_FORMATS_TABULAR_RECORDS_H
#define GV_FORMATS_TABULAR_RECORDS_H

#include <stdint.h>

#include "base/arena.h"

enum { GV_MOST_CELLS = 16384 }; /* in a row: as many as a spreadsheet has */

typedef struct {
    int64_t line;      /* where it starts */
    size_t first;      /* its first cell in the list */
    size_t width;      /* its cells, empty ones too */
    size_t filled;     /* those that are not empty */
    size_t reach;      /* those up to the last that is not */
    bool after_gap;    /* an empty row comes before it */
    bool quoted;       /* a cell had quotes around it */
    bool hash;         /* its line starts with # */
    bool comment;      /* and has a space next, or only one cell; or it is a code fence */
    const char *fault; /* why it could not be split, or NULL */
} gv_record;

typedef struct {
    gv_record *items; /* none is empty */
    size_t count, capacity;
    gv_str *cells;
    size_t cell_count, cell_capacity;
    gv_record open; /* the one being built */
    gv_arena arena; /* for cells that the text does not hold as they are */
} gv_records;

/* Gives the open record a view of `text`, without spaces and invisible marks at its ends. */
bool gv_records_add(gv_records *records, gv_str text, gv_error *error);

/* Adds the open record, unless it is empty, and opens the next. */
bool gv_records_finish(gv_records *records, int64_t line, gv_error *error);

/* Empty for a column that the record does not reach. */
static inline gv_str gv_cell(const gv_records *records, const gv_record *record, size_t column) {
    return column < record->width ? records->cells[record->first + column] : gv_str_of("");
}

size_t gv_count_words(const gv_records *records, const gv_record *record);

typedef struct {
    gv_str text;    /* whole lines that each end in LF, which the cells will point into */
    int64_t line;   /* the number of the line before them */
    char separator; /* a space stands for any run of blanks */
    bool literal;   /* quotes and "# " are characters like any other */
} gv_splitter;

/* Replaces the records with the next `most`, or fewer if only `margin` bytes of text are left. */
bool gv_split(gv_splitter *splitter, size_t most, size_t margin, gv_records *records,
              gv_error *error);

/* A number with a decimal point or a decimal comma. */
bool gv_cell_number(gv_str cell, double *number);

/* NaN or infinity. */
bool gv_cell_is_not_finite(gv_str cell);

/* Empty, or how R, pandas and spreadsheets spell a missing value. */
bool gv_cell_is_missing(gv_str cell);

/* Holds a letter, and is not a number. */
bool gv_cell_is_word(gv_str cell);

#endif
