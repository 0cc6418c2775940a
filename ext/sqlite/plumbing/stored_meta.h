/* A stored table's metadata: its format version, its generation, and how it was made. */
#ifndef GV_SQLITE_STORED_META_H
#define GV_SQLITE_STORED_META_H

#include "sqlite/plumbing/stored.h"

extern const gv_shadow gv_meta_shadow;

/* How a table's rows came to be. */
typedef struct {
    const gv_call *call; /* gives the function's name and its text arguments */
    const gv_option *options;
    const void *settings;
    uint64_t input_hash;   /* 0 if there was no input */
    const gv_json *report; /* an object; may be NULL */
} gv_provenance;

/* Writes the metadata of a new table. */
bool gv_meta_create(gv_stored *table, const gv_provenance *made, gv_error *error);

/* Checks the kind, and reads the format version and the generation. */
bool gv_meta_check(gv_stored *table, gv_error *error);

/* To be called before any write, and after gv_meta_check: brings an older format up to date. */
bool gv_meta_migrate(gv_stored *table, gv_error *error);

/* To be called before a row changes: starts a new generation. */
bool gv_meta_touch(gv_stored *table, gv_error *error);

/* Records how the rows were made, and starts a new generation. */
bool gv_meta_record(gv_stored *table, const gv_provenance *made, gv_error *error);

/* The text given for `key` at creation. `*found` is false if there was none. */
bool gv_meta_setting(gv_stored *table, const char *key, gv_buffer *text, bool *found,
                     gv_error *error);

/* Writes gv_info's object. */
bool gv_meta_describe(gv_stored *table, gv_json *json, gv_error *error);

#endif
