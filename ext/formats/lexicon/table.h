/*
 * Lexicons that are tables. A header may name the columns; without one, each dialect has its own
 * orders. The dialect, and its order, are those under which most of the first tags make sense.
 */
#ifndef GV_FORMATS_LEXICON_TABLE_H
#define GV_FORMATS_LEXICON_TABLE_H

#include "formats/lexicon/dialect.h"
#include "formats/tabular/sheet.h"

/* Chooses among the `count` dialects those with `orders`. The earlier wins a tie. */
gv_dialect *gv_lexicon_table_open(gv_sheet *sheet, gv_file *file, gv_dialect *dialects,
                                  size_t count, gv_error *error);

/* Fills `entry`, by column, from the next row. As gv_rows_next. */
bool gv_lexicon_table_next(gv_sheet *sheet, gv_file *file, const gv_dialect *dialect, gv_str *entry,
                           gv_error *error);

#endif
