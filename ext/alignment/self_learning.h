/*
 * Finds a dictionary for two models that have none, by the self-learning of VecMap (Artetxe, Labaka
 * and Agirre 2018): rough first pairs (common_words.h) are improved in a run (learning_run.h).
 *
 * A run always comes to rest, even between unrelated models, and its mean cosine does not tell a
 * true answer from a false one. But there are many false answers and one true one. So runs start
 * from separate halves of the first pairs, and go on until two have found much the same dictionary:
 *
 *     run 1   mean cosine .579
 *     run 2   mean cosine .655   shares 1% of its pairs with run 1
 *     run 3   mean cosine .654   shares 1% with run 1, and 78% with run 2: converged
 */
#ifndef GV_ALIGNMENT_SELF_LEARNING_H
#define GV_ALIGNMENT_SELF_LEARNING_H

#include "alignment/alignment_pairs.h"

typedef struct {
    bool spelling; /* whether words that are spelled alike may start a run */
    uint64_t seed;
} gv_learning_settings;

typedef struct {
    bool converged;
    double agreement; /* the greatest share of its pairs that the kept run has in another */
    size_t runs;
    bool from_spelling; /* how the kept run started */
} gv_learning_report;

/*
 * Gives the words that are each other's best match, in the better of two runs that agree, or else
 * in the best of all. There are none if a model has no vector but zeros. Free `found->pairs`.
 */
bool gv_self_learn(const gv_model *source, const gv_model *target, gv_learning_settings settings,
                   const gv_search_means *means, gv_alignment_pairs *found,
                   gv_learning_report *report, gv_error *error);

#endif
