/* What can be told from the bytes of a binary file of vectors. */
#ifndef GV_FORMATS_VECTOR_BYTES_H
#define GV_FORMATS_VECTOR_BYTES_H

#include "base/error.h"
#include "base/str.h"

/* Names the kinds of file that hold vectors in a form that is not read, from their first bytes. */
bool gv_refuse_other_vectors(gv_str head, gv_error *error);

/* How far a word may go on after its first space: more than any phrase takes. */
enum { GV_PHRASE_BYTES = 256 };

/*
 * The size of the word that starts `row`, whose first space is at `space`.
 *
 * word2vec's binary format ends a word with a space, yet gensim writes `world war` as it is. Cut at
 * the first space, that row's floats would start with the bytes of `war `, which make 2e-19, and
 * the next word with the four bytes left over. So each space is tried, and the first wins at which
 * the floats are of ordinary size and text follows them.
 */
size_t gv_binary_word_size(gv_str row, size_t space, size_t dim);

#endif
