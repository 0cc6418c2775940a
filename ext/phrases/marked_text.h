/*
 * A text's words and, if asked, the marks between them: each character that is neither in a word
 * nor a space. A hyphen that joins two words is no mark. `"Well-known," she said` gives
 *
 *     "  Well  known  ,  "  she  said
 */
#ifndef GV_PHRASES_MARKED_TEXT_H
#define GV_PHRASES_MARKED_TEXT_H

#include "text/tokenizer.h"

typedef struct {
    gv_str written; /* with marks, it points into the text */
    gv_str folded;  /* valid until the next token */
    bool is_mark;
} gv_token;

typedef struct {
    gv_tokenizer *words;
    bool marks;
    gv_folding fold;
    const gv_cancel *cancel;
    gv_str text;
    size_t at;
    gv_str next_word; /* empty, at the text's end, if none is left */
    bool after_word;
    uint64_t steps;
    gv_buffer folded;
} gv_marked_text;

/* With `marks`, a pattern meets the text as it is written. Free it even after a failure. */
bool gv_marked_text_init(gv_marked_text *reader, gv_token_settings settings, bool marks,
                         const gv_cancel *cancel, gv_error *error);

/* As gv_tokenizer_start and gv_tokenizer_next. */
bool gv_marked_text_start(gv_marked_text *reader, gv_str text, gv_error *error);
bool gv_marked_text_next(gv_marked_text *reader, gv_token *token, gv_error *error);

void gv_marked_text_free(gv_marked_text *reader);

#endif
