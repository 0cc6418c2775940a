/*
 * Weighs links by word order, with the hidden Markov model of Vogel, Ney and Tillmann (1996). Each
 * word of one side translates a word of the other, or none, and most often the one after that which
 * its neighbour translates.
 */
#ifndef GV_TRANSFER_LINKS_WORD_ORDER_H
#define GV_TRANSFER_LINKS_WORD_ORDER_H

#include <stddef.h>

/* How many floats of scratch space the call below needs. */
size_t gv_word_order_room(size_t rows, size_t columns);

/*
 * `odds` has a row for each word of one side: how much likelier that word is as the translation of
 * each word of the other side than by chance. Each row becomes the probabilities of those links,
 * which with that of no link add up to 1.
 */
void gv_weigh_by_word_order(float *odds, size_t rows, size_t columns, float *scratch);

#endif
