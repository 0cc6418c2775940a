/* Tells the user how a study is going: on standard error, and through the setting on_progress. */
#ifndef GV_SQLITE_STUDY_PROGRESS_H
#define GV_SQLITE_STUDY_PROGRESS_H

#include "sqlite/study/script.h"

/* The variable `note` is printed, and kept for the study's result. */
bool gv_progress_note(const gv_study *study, const gv_variables *note, gv_error *error);

/* Work on `what` begins or, with NULL, all has ended. Nothing is printed without a `verb`. */
bool gv_progress_tell(const gv_study *study, const char *verb, const char *what, gv_error *error);

#endif
