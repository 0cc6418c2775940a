/*
 * The pairs of one stretch of a corpus. A page is a range of positions, read with a window's margin
 * on each side, so pages may cut a line anywhere and be taken in any order.
 *
 * A context pairs with the targets within the window on its line, except those that are the same
 * token before rewriting. Rare and subsampled tokens pair with nothing but keep their places.
 *
 * Where a target map turns a token into several words, the page is visited again for each further
 * one.
 */
#ifndef GV_CORPUS_PAIR_PAGE_H
#define GV_CORPUS_PAIR_PAGE_H

#include "corpus/pairing.h"

/* Takes a context's row, and the rows of the one or more targets that it pairs with. */
typedef bool gv_pair_visitor(void *state, uint32_t context, const uint32_t *targets, size_t count,
                             gv_error *error);

/* One thread's working space. */
typedef struct {
    const gv_pairing *pairing;
    size_t size;        /* positions in a page */
    uint32_t *ids;      /* of the page and its margins */
    uint32_t *contexts; /* their ids as contexts: `ids` itself, except in tagged text */
    uint32_t *targets;  /* the row of each of them, or GV_NO_ID */
    uint32_t *partners; /* the targets of one context */
    gv_pair_visitor *visit;
    void *state;
} gv_pair_page;

/* The positions of a corpus: its tokens and line ends, or its pairs. */
uint64_t gv_position_count(const gv_encoded_corpus *corpus);

/* The page needs freeing even after a failure. */
bool gv_pair_page_init(gv_pair_page *page, const gv_pairing *pairing, size_t size,
                       gv_pair_visitor *visit, void *state, gv_error *error);

/*
 * Visits the pairs of page `number`, subsampled by `random` unless that is NULL. Which context a
 * token is rewritten to depends only on the seed and its position.
 */
bool gv_pair_page_visit(gv_pair_page *page, uint64_t number, gv_random *random, gv_error *error);

/* Only fills `ids` and `contexts`, from a stretch of text no longer than a page with its margins.
 */
bool gv_pair_page_read(const gv_pair_page *page, uint64_t origin, size_t loaded, gv_error *error);

void gv_pair_page_free(gv_pair_page *page);

/* Rows: word, context: every pair before subsampling. `pairing` must outlive them. */
gv_rows *gv_pair_rows(const gv_pairing *pairing, const gv_cancel *cancel, gv_error *error);

#endif
