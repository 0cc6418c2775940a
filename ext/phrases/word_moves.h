/*
 * How often each word of a language changes places with its neighbours in translation. In
 * `economic growth` and `crecimiento económico`, `economic` comes later than the next word, and
 * `growth` earlier than the one before. A rare word is taken to do as those with its ending do, and
 * a rare ending as all words do.
 */
#ifndef GV_PHRASES_WORD_MOVES_H
#define GV_PHRASES_WORD_MOVES_H

#include "phrases/phrase_extraction.h"

enum { GV_LATER, GV_EARLIER, GV_WAYS };

typedef struct {
    double chances[GV_WAYS], moves[GV_WAYS];
} gv_move_counts;

/* A zeroed one is empty. */
typedef struct {
    gv_move_counts *words, *by_ending, all;
    gv_string_table endings;
} gv_word_moves;

/* For tokens whose ids are below `words`. */
bool gv_word_moves_init(gv_word_moves *moves, size_t words, gv_error *error);

void gv_word_moves_count(gv_word_moves *moves, const gv_linked_token *tokens, size_t count);

/* Ends the counting. */
bool gv_word_moves_close(gv_word_moves *moves, const gv_string_table *words,
                         const gv_cancel *cancel, gv_error *error);

/* The log10 of the word's odds of moving that way, over those of any word. */
float gv_move_odds(const gv_word_moves *moves, const gv_string_table *words, uint32_t word,
                   int way);

void gv_word_moves_free(gv_word_moves *moves);

#endif
