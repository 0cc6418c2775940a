/* Lines to translate, as tokens. */
#ifndef GV_PHRASES_SOURCE_TEXT_H
#define GV_PHRASES_SOURCE_TEXT_H

#include "phrases/marked_text.h"

typedef struct {
    gv_str written;
    size_t start, end; /* of its folded form, in the text's `folded` */
    bool is_mark, is_number, has_capital;
    bool opens_sentence; /* the first word of its line, or after a full stop or the like */
} gv_source_token;

/* A zeroed one is empty. */
typedef struct {
    gv_source_token *tokens;
    size_t count, capacity;
    gv_buffer folded; /* all the tokens, each followed by a space */
    gv_arena lines;
} gv_source_text;

/* `reader` gives marks. */
bool gv_source_text_add(gv_source_text *text, gv_marked_text *reader, gv_str line, gv_error *error);

/* One or more tokens, folded, with spaces between. */
static inline gv_str gv_source_phrase_at(const gv_source_text *text, size_t first, size_t count) {
    size_t start = text->tokens[first].start;
    return (gv_str){text->folded.data + start, text->tokens[first + count - 1].end - start};
}

void gv_source_text_free(gv_source_text *text);

#endif
