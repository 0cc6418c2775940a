/*
 * Finds a translation phrase by phrase, from left to right in the target (Koehn, Och and Marcu
 * 2003). Partial translations that cover as many source words compete in one stack, which keeps the
 * best `beam`. Two with the same words covered and the same history have the same future, so only
 * the better stays. A phrase may go before a few words that precede it, which are filled in later:
 *
 *     the economic growth     [the → el]     el [growth → crecimiento]     ... [economic →
 * económico] x . .          x . x                         x x x
 *
 * Each word jumped over costs `distortion`, less the log odds that it comes later and that the
 * phrase comes earlier. Nothing jumps over a punctuation mark. A word may also be copied.
 */
#ifndef GV_PHRASES_BEAM_SEARCH_H
#define GV_PHRASES_BEAM_SEARCH_H

#include "phrases/phrase_index.h"
#include "phrases/source_text.h"

enum { GV_LONGEST_PIECE = 400, GV_MOST_REORDERING = 8 }; /* in tokens */

typedef struct {
    const gv_phrase_index *index;
    const gv_language_model *model;
    bool scores_marks; /* the model was counted with them */
    gv_decoding_settings settings;
} gv_translator;

typedef struct {
    size_t first, count;                 /* source tokens */
    const gv_translation_option *option; /* NULL for a copy */
} gv_translation_step;

/* A line, or a part of a long one. */
typedef struct {
    size_t first, count; /* tokens */
    int64_t line;
    bool starts_line, ends_line;
    size_t step_count; /* this and the score are the search's result */
    double score;
} gv_piece;

/* One thread's working space. Release it with free(). */
typedef struct gv_beam_search gv_beam_search;

gv_beam_search *gv_beam_search_new(const gv_translator *translator, gv_error *error);

/* `steps` has room for one a token of the piece. */
bool gv_search_translation(gv_beam_search *search, const gv_source_text *text, gv_piece *piece,
                           gv_translation_step *steps, gv_error *error);

#endif
