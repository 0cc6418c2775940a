/*
 * The rows of each trained word's n-grams. Buckets are hashed, so they are counted first and given
 * rows in order of use: replicas need that, and the buckets that no word has then take no memory.
 */
#ifndef GV_TRAINING_SUBWORD_BAGS_H
#define GV_TRAINING_SUBWORD_BAGS_H

#include "corpus/pairing.h"
#include "model/subwords.h"

/* A zeroed one is for a model with no n-grams. */
typedef struct {
    size_t *starts; /* by the word's row, and one more: where its bag begins in `rows` */
    uint32_t *rows;
    size_t largest; /* bag */
    float *uses;    /* by row of the n-grams: the tokens of an epoch that have it */
} gv_subword_bags;

/*
 * Gives `subwords`, which has only its scheme, an index and zero vectors. The buckets of `kept`,
 * which may be NULL, get rows too. Both results need freeing even after a failure.
 */
bool gv_subword_bags_init(gv_subword_bags *bags, const gv_ranked_words *words, size_t dim,
                          const gv_subwords *kept, gv_subwords *subwords, const gv_cancel *cancel,
                          gv_error *error);

/* The rows that these words' n-grams will need. */
bool gv_count_used_buckets(const gv_ranked_words *words, gv_subword_scheme scheme, size_t *count,
                           const gv_cancel *cancel, gv_error *error);

/* Turns each word's own vector into the mean of that and its n-grams'. */
bool gv_subword_bags_compose(const gv_subword_bags *bags, const gv_matrix *subwords,
                             const gv_matrix *words, const gv_cancel *cancel, gv_error *error);

/* The reverse, for one word. */
void gv_subword_bags_separate(const gv_subword_bags *bags, const gv_matrix *subwords, size_t word,
                              float *vector);

void gv_subword_bags_free(gv_subword_bags *bags);

#endif
