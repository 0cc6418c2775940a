/* Matches a few thousand short vectors with as many others by CSLS (search/csls.h), both ways. */
#ifndef GV_ALIGNMENT_WORD_MATCHING_H
#define GV_ALIGNMENT_WORD_MATCHING_H

#include "linalg/product.h"
#include "search/csls.h"

/*
 * The rows are unit vectors, and each side has at least one. `pairs` takes each source row with its
 * best target, in order, and then each target row with its best source.
 */
bool gv_match_words(gv_view source, gv_view target, gv_row_pair *pairs, const gv_cancel *cancel,
                    gv_error *error);

#endif
