/* Checks a study's settings, and finds and hashes the files and tables that they name. */
#ifndef GV_SQLITE_STUDY_SETTINGS_H
#define GV_SQLITE_STUDY_SETTINGS_H

#include "sqlite/study/script.h"

/* Fills gv.variable, gv.input and gv.hash. */
bool gv_study_settle(const gv_study *study, gv_str settings, gv_error *error);

#endif
