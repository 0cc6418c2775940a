/* Finds where the data of a table of word pairs starts, under any titles, comments and header. */
#ifndef GV_FORMATS_TABULAR_LAYOUT_H
#define GV_FORMATS_TABULAR_LAYOUT_H

#include "formats/file_rows.h"
#include "formats/tabular/columns.h"

typedef struct {
    gv_columns columns;
    size_t width;            /* the cells that a row should have */
    size_t start;            /* the first record of data */
    const gv_record *header; /* or NULL */
} gv_layout;

/* `records` are the file's first. Only `header` and `columns` of the settings count. */
bool gv_find_layout(const gv_records *records, const gv_labels *labels, char separator,
                    const gv_read_settings *settings, gv_layout *layout, gv_error *error);

/* Whether a record among the data is a comment. `#tag` with cells after it is a word. */
bool gv_is_comment(const gv_records *records, const gv_record *record, char separator);

#endif
