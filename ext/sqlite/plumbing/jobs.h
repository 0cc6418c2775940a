/*
 * Runs a writer once for each job, though SQLite evaluates a subquery's column once for each use:
 *
 *     SELECT r ->> 'words', r ->> 'loss' FROM (SELECT gv_train(model, corpus) AS r FROM jobs);
 *
 * holds two calls of gv_train. The first does a row's work and the statement remembers its report,
 * which the second, having the same arguments, gives again. When the call that did the work comes
 * back, it is for another row, and works again whatever its arguments.
 */
#ifndef GV_SQLITE_JOBS_H
#define GV_SQLITE_JOBS_H

#include "sqlite/plumbing/call.h"

/* A writer starts with this. True if the call is over: its report is returned, or it has failed. */
bool gv_job_is_repeat(const gv_call *call, gv_error *error);

/* Argument 0 names what the call replaces, so earlier jobs that name it too are forgotten. */
bool gv_job_remember(const gv_call *call, const gv_json *report, gv_error *error);

#endif
