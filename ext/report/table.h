/* A table in any format but SVG. Its cells are text or NULL, and row 0 has the headings. */
#ifndef GV_REPORT_TABLE_H
#define GV_REPORT_TABLE_H

#include "report/document.h"
#include "report/layout.h"

/* CSV and Markdown get every column as it is. The others are set as layout.h describes. */
void gv_write_table(gv_document *out, const gv_row_list *table);

void gv_write_html_table(gv_document *out, const gv_table_layout *layout);
void gv_write_latex_table(gv_document *out, const gv_table_layout *layout);
void gv_write_text_table(gv_document *out, const gv_table_layout *layout);

#endif
