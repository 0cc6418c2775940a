/* Fills a new gv_grammar from a treebank, a lexicon and the language's built-in rows. */
#ifndef GV_SQLITE_TABLES_GRAMMAR_CREATE_H
#define GV_SQLITE_TABLES_GRAMMAR_CREATE_H

#include "formats/file_rows.h"
#include "sqlite/plumbing/stored.h"

typedef struct {
    const char *treebank, *lexicon, *language, *source, *rules;
    gv_read_settings files;
} gv_grammar_settings;

extern const gv_option gv_grammar_options[];

bool gv_grammar_create(gv_stored *table, const gv_call *call, const void *settings,
                       gv_error *error);

#endif
