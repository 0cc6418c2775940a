/* The four sets of an association test in one model or two, ready to be measured. */
#ifndef GV_SQLITE_FUNCTIONS_WEAT_WORDS_H
#define GV_SQLITE_FUNCTIONS_WEAT_WORDS_H

#include "bias/weat.h"
#include "sqlite/plumbing/call.h"

typedef struct {
    const char *test, *language; /* NULL where the table must have only one */
    gv_resampling resampling;
} gv_weat_settings;

/* A zeroed one is empty. */
typedef struct {
    gv_model models[2];    /* just the listed words */
    gv_weat_test tests[2]; /* by model: the words that all of them have, in one order */
    gv_json missing;       /* an array of the others */
} gv_weat_words;

/*
 * The call's first `models` arguments are models, and the next names the sets. The result needs
 * freeing even after a failure.
 */
bool gv_arg_weat_words(const gv_call *call, int models, const gv_weat_settings *settings,
                       gv_weat_words *words, gv_error *error);

void gv_weat_words_free(gv_weat_words *words);

#endif
