/* The arguments of gv_space, and filling a new table from them. */
#ifndef GV_SQLITE_TABLES_SPACE_CREATE_H
#define GV_SQLITE_TABLES_SPACE_CREATE_H

#include "sqlite/plumbing/stored.h"

typedef struct {
    const char *source, *target, *dictionary;
    const char *languages; /* "en-es" */
    const char *equivalents, *classes;
    int preset;        /* a gv_space_preset */
    int64_t min_count; /* 0 for the preset's */
} gv_space_settings;

extern const gv_option gv_space_options[];

/* The kind's `create`. */
bool gv_space_create(gv_stored *table, const gv_call *call, const void *settings, gv_error *error);

#endif
