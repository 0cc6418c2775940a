/* The vectors of a set of nouns, in double precision and beside their genders. */
#ifndef GV_BIAS_NOUN_VECTORS_H
#define GV_BIAS_NOUN_VECTORS_H

#include "bias/lemma_groups.h"
#include "linalg/dense.h"
#include "model/model.h"
#include "morphology/noun_set.h"

/* A zeroed one is empty. */
typedef struct {
    gv_dense vectors;      /* a row for each noun, in the set's order */
    uint32_t *words;       /* by row: the id in the set */
    uint8_t *genders;      /* by row; below `gender_count` */
    uint32_t *lemmas;      /* by row, numbered as they are met; NULL until grouped */
    uint32_t *forms;       /* the rows, lemma after lemma */
    uint32_t *form_starts; /* by lemma, and one more: its first place in `forms` */
    size_t lemma_count;
    size_t gender_count;          /* of the genders that have a row */
    size_t sizes[GV_MAX_GENDERS]; /* the rows of each */
    size_t unknown;               /* nouns with no vector, or a zero one */
} gv_noun_vectors;

/*
 * `set` was read against the model's words. With `unit`, the rows have length 1. The result needs
 * freeing even after a failure.
 */
bool gv_noun_vectors_gather(gv_noun_vectors *nouns, const gv_model *model, const gv_noun_set *set,
                            bool unit, gv_error *error);

/* Takes out each noun that is the only one of its gender, and says how many there were. */
size_t gv_noun_vectors_drop_lone(gv_noun_vectors *nouns);

/* Fills `lemmas` and `forms`, once the rows are final. A noun with no lemma is its own. */
bool gv_noun_vectors_group(gv_noun_vectors *nouns, const gv_noun_set *set, gv_lemma_groups *groups,
                           gv_error *error);

/*
 * The rows of `first`, which are grouped, with the unit vectors of another model. It has a usable
 * vector for each. The result needs freeing even after a failure.
 */
bool gv_noun_vectors_match(gv_noun_vectors *nouns, const gv_noun_vectors *first,
                           const gv_model *model, const gv_noun_set *set, const gv_cancel *cancel,
                           gv_error *error);

/* Fills `means`, which is zero and has a row for each gender. */
void gv_noun_vectors_means(const gv_noun_vectors *nouns, gv_dense *means);

void gv_noun_vectors_free(gv_noun_vectors *nouns);

#endif
