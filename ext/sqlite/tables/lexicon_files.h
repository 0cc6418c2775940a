/* A lexicon's files, as gv_read_lexicon and gv_lexicon both read them. */
#ifndef GV_SQLITE_TABLES_LEXICON_FILES_H
#define GV_SQLITE_TABLES_LEXICON_FILES_H

#include "formats/lexicon.h"
#include "sqlite/plumbing/options.h"

typedef struct {
    gv_read_settings reading;
    const char *tags;
} gv_lexicon_file_settings;

extern const gv_option gv_lexicon_file_options[];

/* As gv_lexicon_rows gives them. */
gv_rows *gv_read_lexicon_files(const gv_call *call, const char *pattern,
                               const gv_lexicon_file_settings *settings, gv_error *error);

#endif
