/*
 * Counts the pairs of phrases, and the links of words, in translations made each way.
 *
 * Most long pairs come once, say little, and would fill the memory. So a first pass only notes each
 * pair's hash, and names the phrases of those that come again. The second counts.
 */
#ifndef GV_PHRASES_PAIR_COUNTS_H
#define GV_PHRASES_PAIR_COUNTS_H

#include "phrases/word_moves.h"

/* The arrays are by the side that the machine wrote; the other is real text. */
typedef struct {
    double phrases[GV_BOTH_SIDES], links[GV_BOTH_SIDES];
} gv_pair_tally;

typedef struct {
    gv_pair_tally tally;
    gv_phrase_pair start; /* its phrases, and what the starting table says; zeros if it is new */
} gv_counted_pair;

/* Zero it first, and free it even after a failure. */
typedef struct {
    gv_string_table phrases[GV_BOTH_SIDES];
    gv_pair_tally *totals[GV_BOTH_SIDES]; /* by phrase. `links` counts a word with none once */
    gv_string_table keys;                 /* of the pairs: the two phrases' ids */
    gv_counted_pair *pairs;
    size_t capacity, starting; /* the first so many pairs are the starting table's */
    gv_word_moves moves[GV_BOTH_SIDES];
} gv_pair_counts;

/* Reads and closes the starting table, which has the columns of pair_list.h. */
bool gv_pair_counts_start(gv_pair_counts *counts, gv_rows *table, const gv_cancel *cancel,
                          gv_error *error);

/*
 * `translations[side]`, which may be NULL, is of that side's real text. Its rows are as for
 * gv_linked_line_read, with that side first. They are read and closed.
 */
bool gv_pair_counts_add(gv_pair_counts *counts, gv_rows *const translations[GV_BOTH_SIDES],
                        size_t longest, const gv_cancel *cancel, gv_error *error);

void gv_pair_counts_free(gv_pair_counts *counts);

#endif
