/* What may be published of a path: a folder tells of the user and the machine, so only the name. */
#ifndef GV_SQLITE_PUBLIC_NAME_H
#define GV_SQLITE_PUBLIC_NAME_H

#include "base/buffer.h"

/* The last part of a path or a glob: "it.txt" for "/home/me/it.txt". It points into `path`. */
gv_str gv_public_name(gv_str path);

/*
 * Cuts each string value of well-formed JSON to its public name. Any string is taken for a path
 * unless its key says otherwise, so that a new option is safe. A folder, whose key ends in `_dir`,
 * becomes null.
 */
bool gv_publish_json(gv_str json, gv_buffer *published, gv_error *error);

#endif
