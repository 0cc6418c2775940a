/* A treebank as a corpus: each sentence's words, joined by spaces. */
#ifndef GV_FORMATS_SENTENCE_TEXT_H
#define GV_FORMATS_SENTENCE_TEXT_H

#include "base/rows.h"

/*
 * Rows: text. It owns `tokens`, whose rows start as CoNLL-U's: sentence, id, form. Ranges and empty
 * nodes are left out. NULL rows have failed. If `tokens` can go on after an error, so can these.
 */
gv_rows *gv_sentence_text_rows(gv_rows *tokens, gv_error *error);

#endif
