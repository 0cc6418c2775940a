/*
 * A report names files, and never their folders, which tell who made it and on what machine.
 * Databases of format 1 hold whole paths, in statements and in JSON too:
 *
 *     SELECT gv_train('m', '/home/ada/it.txt', '{"temp_dir":"/home/ada","dim":50}')
 *     SELECT gv_train('m', 'it.txt', '{"temp_dir":null,"dim":50}')
 */
#ifndef GV_REPORT_FOLDERS_H
#define GV_REPORT_FOLDERS_H

#include "report/document.h"

gv_str gv_without_folder(gv_str path);

/* For text that is a path or else a label, such as "Helsinki-NLP/opus-mt" or "w/ subwords". */
bool gv_looks_like_path(gv_str text);

/* These write the text with no folder in any of its strings, and escape nothing. */
void gv_write_public_json(gv_document *out, gv_str json);
void gv_write_public_sql(gv_document *out, gv_str statement);

#endif
