/* The SQL functions with which a study's report.sql words its cells. sql/report/schema.sql lists
 * them. They exist only in a report's workspace. */
#ifndef GV_SQLITE_REPORT_WORDING_H
#define GV_SQLITE_REPORT_WORDING_H

#include "sqlite/plumbing/sql.h"

bool gv_register_wording(sqlite3 *db, gv_error *error);

#endif
