/*
 * A whole report: as HTML, one file with no script and no link to anything outside it; as plain
 * text, for a terminal. Start a section, then each of its blocks, and write the block's chart and
 * table to `body`.
 */
#ifndef GV_REPORT_PAGE_H
#define GV_REPORT_PAGE_H

#include "base/row_list.h"
#include "report/document.h"

typedef struct {
    gv_document body, contents;
    int headings; /* so far */
} gv_report_page;

/* In `lead` and `note`, which a study words, *this* is bold and _this_ italic. Each may be NULL. */
typedef struct {
    gv_str title, lead, warning, note;
    const gv_row_list *facts; /* label, value */
} gv_report_section;

gv_report_page gv_report_page_start(const gv_document *out);
void gv_report_page_section(gv_report_page *page, const gv_report_section *section);
void gv_report_page_block(gv_report_page *page, gv_str title, gv_str note);

/* Writes the whole page to `out`, and frees `page`. */
void gv_report_page_finish(gv_report_page *page, gv_str title, gv_document *out);

#endif
