/*
 * One run of self-learning: fit a rotation to the pairs, pair the words anew under it, and repeat.
 *
 * From a poor start that soon sticks, so VecMap lets each word see only a random share of the other
 * language, and widens the share whenever the pairs' mean cosine has stopped rising. Here both
 * languages are dealt into groups, afresh for each round, and words are matched within a group.
 * With ten groups a word sees a tenth, as there, and the round costs a tenth.
 */
#ifndef GV_ALIGNMENT_LEARNING_RUN_H
#define GV_ALIGNMENT_LEARNING_RUN_H

#include "alignment/common_words.h"
#include "base/random.h"

/*
 * Replaces `found` by each source word with its best match, in order, and then each target word
 * with its own. `*cosine` is their mean. The number of threads does not change the result.
 */
bool gv_learning_run(const gv_dense *source, const gv_dense *target, gv_random random,
                     const gv_search_means *means, gv_word_pairs *found, double *cosine,
                     gv_error *error);

#endif
