/* Opens the treebank that an argument names, with its language's grammar. */
#ifndef GV_SQLITE_FUNCTIONS_TREEBANK_ARGUMENT_H
#define GV_SQLITE_FUNCTIONS_TREEBANK_ARGUMENT_H

#include "sqlite/plumbing/corpus.h"
#include "syntax/treebank.h"

/* Zeroed, it has the defaults. */
typedef struct {
    const char *classes, *multiwords;
    int se; /* a gv_se_mode */
    gv_read_settings files;
} gv_syntax_settings;

extern const gv_option gv_syntax_options[];

/* The grammar with the settings' additions. It lasts for the statement. */
const gv_grammar *gv_call_grammar(const gv_call *call, const char *language,
                                  const gv_syntax_settings *settings, gv_error *error);

/* `name` is a table, a file or a glob, and must outlive the treebank. */
gv_treebank *gv_open_treebank(const gv_call *call, const char *name, const char *language,
                              const gv_syntax_settings *settings, gv_error *error);

#endif
