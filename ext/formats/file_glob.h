/* The files that a path or a glob names. None is ever left out in silence. */
#ifndef GV_FORMATS_FILE_GLOB_H
#define GV_FORMATS_FILE_GLOB_H

#include <glob.h>

#include "base/buffer.h"

typedef struct {
    char **paths; /* in bytewise order */
    size_t count;
    glob_t found;      /* holds them */
    gv_buffer literal; /* or this holds the one */
} gv_file_list;

/*
 * Fills a zeroed list, which needs freeing even after a failure. No match is an empty list. A
 * folder that cannot be searched is an error, and so is `**`, which glob(3) takes for `*`.
 */
bool gv_file_list_expand(gv_file_list *list, const char *pattern, gv_error *error);

void gv_file_list_free(gv_file_list *list);

/* False only if `pattern` surely names no file; reading it tells any other fault. */
bool gv_file_exists(const char *pattern);

#endif
