/*
 * Headers that spell out their columns' roles, for sheets whose cells are all words, so that
 * nothing but a name can tell one column from another.
 */
#ifndef GV_FORMATS_TABULAR_NAMED_COLUMNS_H
#define GV_FORMATS_TABULAR_NAMED_COLUMNS_H

#include "formats/tabular/sheet.h"

/* By role: its headings, with spaces between, in lower case and with only letters and digits. */
typedef const char *const gv_headings[GV_MOST_ROLES];

/* Whether `cell` is one of the `names`, whatever its case, spaces and punctuation. */
bool gv_is_named(gv_str cell, const char *names);

size_t gv_count_named_roles(const gv_sheet *sheet, const gv_record *row, gv_headings headings);

/* For a kind's `choose`: takes the columns from a row above the data that names its `words` roles.
 */
bool gv_take_named_header(gv_sheet *sheet, gv_headings headings);

/* Whether the current row is that header again, or one that the option `columns` overrides. */
bool gv_sheet_at_header(const gv_sheet *sheet, gv_headings headings);

#endif
