/*
 * The pairs of phrases that a line's word links allow (Och and Ney 2004): all the links of a word
 * inside stay inside. A word with no link may join the phrase on either side of it.
 *
 *     economic growth     links 0-2 1-1     economic, económico     growth, crecimiento
 *     el crecimiento económico              growth, el crecimiento  economic growth, el crecimiento
 * ...
 */
#ifndef GV_PHRASES_PHRASE_EXTRACTION_H
#define GV_PHRASES_PHRASE_EXTRACTION_H

#include "phrases/pair_list.h"

typedef struct {
    gv_str text;
    uint32_t low, high; /* the first and the last token that it is linked to; low > high if none */
    uint32_t id;        /* for the caller to set. No phrase holds a token of GV_NO_ID */
} gv_linked_token;

typedef struct {
    uint32_t token[GV_BOTH_SIDES];
} gv_token_link;

/* A zeroed one is empty. */
typedef struct {
    gv_linked_token *tokens[GV_BOTH_SIDES];
    size_t count[GV_BOTH_SIDES], capacity[GV_BOTH_SIDES];
    gv_token_link *links;
    size_t link_count, link_capacity;
} gv_linked_line;

/* `row` is source tokens, target tokens and links, and must outlive the line's use. */
bool gv_linked_line_read(gv_linked_line *line, const gv_value *row, gv_error *error);

typedef bool gv_phrase_visitor(void *state, const gv_str phrases[GV_BOTH_SIDES], gv_error *error);

/* The pairs whose source's linked words start at `first`, of at most `longest` words a side. */
bool gv_extract_phrases(const gv_linked_line *line, size_t first, size_t longest,
                        gv_phrase_visitor *visit, void *state, gv_error *error);

static inline bool gv_is_linked(const gv_linked_token *token) {
    return token->low <= token->high;
}

void gv_linked_line_free(gv_linked_line *line);

#endif
