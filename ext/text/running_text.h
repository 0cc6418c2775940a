/*
 * Refuses a corpus whose tokens would not be words: Chinese or Thai with no spaces, where they
 * would be clauses, and word2vecf's pairs (`scientist amod_australian`), where half would be
 * labels. Each line is judged by itself, and the corpus fails when four fifths of its bytes are in
 * such lines. So prose may quote either at any length short of that.
 */
#ifndef GV_TEXT_RUNNING_TEXT_H
#define GV_TEXT_RUNNING_TEXT_H

#include "base/rows.h"

/* The same rows (text), which it owns. NULL rows have failed. */
gv_rows *gv_require_running_text(gv_rows *corpus, gv_error *error);

#endif
