/*
 * A phrase table from two aligned models, after Artetxe, Labaka and Agirre (2018), "Unsupervised
 * statistical machine translation".
 *
 *   1. Each word is paired with its nearest words of the other language, and with its look-alikes.
 *      A pair weighs exp(cosine / temperature), and more if the two are spelt alike.
 *   2. The weights become probabilities (balancing.h). Those of rare words that are not spelt alike
 *      are marked down, which leaves a chance that the word has no translation in the table.
 *   3. The same again with the phrases, whose pairs must also make sense word by word.
 */
#ifndef GV_PHRASES_INDUCTION_H
#define GV_PHRASES_INDUCTION_H

#include "phrases/pair_list.h"
#include "search/search_query.h"

typedef struct {
    int64_t candidates;
    double temperature;
    int64_t refinements;
    bool spelling;
    int64_t threads;
} gv_induction_settings;

/* The models must outlive `table`, which is zeroed, and needs freeing even after a failure. */
bool gv_induce_phrases(gv_pair_list *table, const gv_model *const models[GV_BOTH_SIDES],
                       const gv_induction_settings *settings, const gv_search_means *means,
                       gv_error *error);

#endif
