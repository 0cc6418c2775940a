/*
 * How a table is set for reading, in HTML, LaTeX and plain text. The end of a heading can attach
 * its column to the one before it, which keeps tables narrow:
 *
 *     gap | 95% interval | reduction | reduction note        gap           reduction
 *     0.1 | [0.0, 0.2]   | NULL      | no gap to reduce      0.1           – (a)
 *                                                            [0.0, 0.2]
 *                                                            (a) no gap to reduce
 *
 * sql/report/schema.sql lists the endings. A column with nothing in it is left out.
 */
#ifndef GV_REPORT_LAYOUT_H
#define GV_REPORT_LAYOUT_H

#include "base/number.h"
#include "base/row_list.h"
#include "base/string_table.h"

typedef enum {
    GV_CELL_VALUE,
    GV_CELL_BELOW, /* such as an interval */
    GV_CELL_NOTE,  /* a footnote */
    GV_CELL_TAG,   /* small, after the value */
    GV_CELL_MARK,  /* 'went' or 'came' */
    GV_CELL_PARTS,
} gv_cell_part;

typedef struct {
    int source[GV_CELL_PARTS]; /* the table's column for each part, or -1 */
    gv_str heading;
    const char *below; /* what stands below the values, such as "range", or NULL */
    bool figures;      /* holds only figures, and so is set right */
    size_t longest;    /* bytes in its longest value */
    size_t longest_below;
} gv_layout_column;

typedef struct {
    const gv_row_list *table; /* text or NULL; row 0 has the headings */
    gv_layout_column *columns;
    size_t count;
    int card; /* the table's column that splits it into small tables, or -1 */
    gv_string_table notes;
} gv_table_layout;

/* Free the layout whether or not this fails. */
bool gv_table_layout_plan(gv_table_layout *layout, const gv_row_list *table, gv_error *error);
void gv_table_layout_free(gv_table_layout *layout);

/* NULL where the cell has no such part. */
gv_str gv_cell_text(const gv_table_layout *layout, size_t row, const gv_layout_column *column,
                    gv_cell_part part);

/* The caption of the card that has `row`, or NULL; and the row after that card's last. */
gv_str gv_card_of(const gv_table_layout *layout, size_t row);
size_t gv_card_end(const gv_table_layout *layout, size_t row);

/* The letter of one of the table's footnotes. */
gv_number_text gv_note_letter(const gv_table_layout *layout, gv_str note);

bool gv_column_holds_figures(const gv_row_list *table, size_t column);

#endif
