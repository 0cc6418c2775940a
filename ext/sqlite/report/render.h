/* Writes what a workspace (workspace.h) holds, in the document's format. */
#ifndef GV_SQLITE_REPORT_RENDER_H
#define GV_SQLITE_REPORT_RENDER_H

#include "report/document.h"
#include "sqlite/plumbing/sql.h"

/*
 * Only `table` and only `run`, where they are not NULL. Without a table, HTML and plain text give
 * the whole report, and the other formats a list of what they can give.
 */
bool gv_render_report(sqlite3 *workspace, const char *table, const char *run, gv_document *out);

#endif
