/*
 * A table of words, and a small model of just those words. A measure of a few thousand words then
 * costs the same on a model of gigabytes, and sees the vectors that n-grams compose.
 */
#ifndef GV_SQLITE_FUNCTIONS_LISTED_WORDS_H
#define GV_SQLITE_FUNCTIONS_LISTED_WORDS_H

#include "base/row_list.h"
#include "model/model.h"
#include "sqlite/plumbing/call.h"

/* Reads and closes `rows`, keeping the first `width` values of those whose first is not NULL. */
gv_row_list *gv_list_words(gv_rows *rows, size_t width, gv_error *error);

/*
 * The part of the model that an argument names in which gv_model_find finds, for each word of
 * `list`, what it would in the whole. It needs freeing even after a failure.
 */
bool gv_arg_listed_vectors(const gv_call *call, int index, const gv_row_list *list, gv_model *part,
                           gv_error *error);

#endif
