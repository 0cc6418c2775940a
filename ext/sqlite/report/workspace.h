/*
 * Where a report is worked out: a private database in memory. For each study that the host has
 * tables of, it gets today's schema.sql and views.sql, then the host's rows, by the columns that
 * both have, and then upgrade.sql, report.sql and any report-*.sql. So a study's report.sql sees
 * one schema whatever version wrote the database, the host is only read, and none of the host's
 * views is ever run.
 */
#ifndef GV_SQLITE_REPORT_WORKSPACE_H
#define GV_SQLITE_REPORT_WORKSPACE_H

#include "sqlite/plumbing/call.h"

typedef struct {
    sqlite3 *db; /* has the tables of sql/report/schema.sql */
    const gv_call *call;
    gv_error stopped; /* why the host stopped a statement of `db` */
} gv_workspace;

/* Close it whether or not this fails. It must not move in between. */
bool gv_workspace_open(gv_workspace *workspace, const gv_call *call, gv_error *error);

/* If the host stopped the work, its reason replaces `error`. */
void gv_workspace_close(gv_workspace *self, gv_error *error);

#endif
