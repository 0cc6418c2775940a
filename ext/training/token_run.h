/*
 * The tokens of one task that survive subsampling, as two lists in corpus order: the targets, and
 * the contexts that they are rewritten to. A target pairs with each context that is within `window`
 * places and is not the same word, which gives the pairs of corpus/pair_page.h.
 *
 * Places jump by more than a window between lines and between pages. A table of pairs has a window
 * of 0, and a place for each pair.
 *
 * CBOW's mean needs a full window, so there the line closes up around what subsampling takes from
 * the averaged list. Places and the window then go in twos, and a token that is left only in the
 * other list lies between its neighbours: with "the" taken, "a the b" has the places 0, 1 and 2.
 */
#ifndef GV_TRAINING_TOKEN_RUN_H
#define GV_TRAINING_TOKEN_RUN_H

#include "corpus/pair_page.h"

typedef struct {
    uint32_t row;
    uint32_t word; /* the corpus's id, before any rewriting */
    int32_t place;
} gv_placed_token;

typedef struct {
    gv_placed_token *tokens;
    size_t count, capacity;
} gv_token_list;

typedef enum { GV_KEEP_PLACES, GV_CLOSE_TARGETS, GV_CLOSE_CONTEXTS } gv_closing;
enum { GV_CLOSED_STEP = 2 };

typedef struct {
    gv_pair_page page;
    gv_closing closing;
    gv_token_list targets, contexts;
    int32_t window, next_place;
} gv_token_run;

/* The run must stay in place, and needs freeing even after a failure. */
bool gv_token_run_init(gv_token_run *run, const gv_pairing *pairing, size_t page_size,
                       gv_closing closing, gv_error *error);

void gv_token_run_clear(gv_token_run *run);

/* Adds page `number`, subsampled by `random` unless that is NULL. */
bool gv_token_run_add(gv_token_run *run, uint64_t number, gv_random *random, gv_error *error);

/* Moves [first, end) on to the tokens whose places are from `least` to `most`. */
static inline void gv_token_list_reach(const gv_token_list *list, int32_t least, int32_t most,
                                       size_t *first, size_t *end) {
    while (*end < list->count && list->tokens[*end].place <= most)
        ++*end;
    while (*first < *end && list->tokens[*first].place < least)
        ++*first;
}

/* Mixes the pairs of a table, which is often sorted. */
void gv_token_run_shuffle(gv_token_run *run, gv_random *random);

void gv_token_run_free(gv_token_run *run);

#endif
