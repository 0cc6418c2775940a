/* The arguments of USING gv_vectors(...), and copying its file in. */
#ifndef GV_SQLITE_TABLES_VECTORS_LOAD_H
#define GV_SQLITE_TABLES_VECTORS_LOAD_H

#include "formats/file_rows.h"
#include "sqlite/plumbing/stored.h"

typedef struct {
    const char *file;
    int64_t limit; /* 0 if not given */
    gv_read_settings reading;
} gv_vectors_settings;

extern const gv_option gv_vector_file_options[]; /* gv_read_settings */
extern const gv_option gv_vectors_options[];

bool gv_vectors_load(gv_stored *table, const gv_call *call, const void *settings, gv_error *error);

#endif
