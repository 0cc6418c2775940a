/*
 * A report never shows a folder (plumbing/public_name.h). Databases of format 1 hold whole paths,
 * also where a label could stand, and inside statements:
 *
 *     SELECT gv_train('m', '/home/ada/it.txt', '{"temp_dir":"/home/ada","dim":50}')
 *     SELECT gv_train('m', 'it.txt', '{"temp_dir":null,"dim":50}')
 */
#ifndef GV_SQLITE_REPORT_PATHS_H
#define GV_SQLITE_REPORT_PATHS_H

#include "base/buffer.h"

/* For text that is a path or else a label, such as "Helsinki-NLP/opus-mt" or "w/ subwords". */
bool gv_looks_like_path(gv_str text);

/* Appends `statement` with each string cut to its public name, inside JSON too. */
bool gv_publish_sql(gv_str statement, gv_buffer *published, gv_error *error);

#endif
