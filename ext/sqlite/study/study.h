/*
 * The study runner. A study is a folder of SQL in sql/studies/, whose README has the conventions.
 * The scripts do nearly everything; this code fills in their variables, obeys their orders and
 * hashes what a step depends on. A call goes through these, with the scripts of common/:
 *
 *   1. Attach the scratch database `gv`, and check the settings.
 *   2. Hash each input, read the small ones, and run the study's check.sql. Nothing is written yet.
 *   3. In one transaction, create or upgrade the result tables, and move an earlier run aside.
 *   4. Run the numbered scripts. Each step that is due is one transaction (step.h).
 *   5. Unless nothing has changed, run measure.sql into the scratch copies of the result tables,
 *      and publish those in one transaction.
 *
 * So after the user edits it_feminine_map, a second call finds every fingerprint as it was but
 * those of the steps that read that map, makes just their tables, and measures again.
 */
#ifndef GV_SQLITE_STUDY_STUDY_H
#define GV_SQLITE_STUDY_STUDY_H

#include "sqlite/plumbing/call.h"

typedef struct {
    const gv_call *call;
    sqlite3 *db;
    const char *kind; /* the folder's name */
} gv_study;

/* `settings` is a JSON object. */
bool gv_study_run(const gv_call *call, const char *kind, gv_str settings, gv_json *summary,
                  gv_error *error);

#endif
