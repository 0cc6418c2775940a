/* The studies that are compiled in, and their scripts. */
#ifndef GV_SQLITE_STUDY_CATALOG_H
#define GV_SQLITE_STUDY_CATALOG_H

#include "base/embedded.h"
#include "base/str.h"

/* The study whose settings.sql `file` is, or NULL for any other file. */
gv_str gv_study_declared_by(const gv_embedded_file *file);

/* The part of the file's path below the study's folder, or NULL if it lies elsewhere. */
const char *gv_study_file_name(const gv_embedded_file *file, const char *kind);

/* <script>.sql of the study's folder, or else of common/; NULL if neither has it. */
const char *gv_study_script_text(const char *kind, const char *script);

#endif
