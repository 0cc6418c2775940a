/*
 * Contextualized senses, and Gamallo and Labaka's Equation 1. A word's sense in a dependency is its
 * vector times a preference, element by element; the preference is the sum of the vectors of the
 * other words that are most associated with its partner in that role.
 *
 * In obj(catch, ball), the head's preference sums the other verbs that take *ball*: throw, kick.
 * Over the dimensions (ball, disease), *catch* may be (2, 2) and that sum (3, 0). Its sense is then
 * (6, 0), which is near the sense of *coger* and far from that of *contraer*.
 */
#ifndef GV_TRANSFER_SENSES_H
#define GV_TRANSFER_SENSES_H

#include "transfer/space.h"

/* The weights that go with a word's dimensions; some may be 0. A zeroed sense is missing. */
typedef struct {
    const gv_weighted_list *vector;
    double *weights;
    size_t capacity; /* of weights */
    double norm;     /* 0 for a sense that is missing */
} gv_sense;

/* Stores the words that make a role's preference, heaviest first, and returns their number. */
size_t gv_preference_words(const gv_dependency *dependency, gv_triple_role role,
                           gv_weighted words[static GV_PREFERENCE_WORDS]);

/* Replaces `sense`. Either word may be NULL. */
bool gv_sense_compute(const gv_space *space, const gv_dependency *dependency, gv_triple_role role,
                      gv_sense *sense, gv_error *error);

static inline bool gv_sense_exists(const gv_sense *sense) {
    return sense->vector && sense->norm > 0;
}

void gv_sense_free(gv_sense *sense);

/* The candidates of one target relation: each of the heads with each of the dependents. */
typedef struct {
    const gv_space_relation *relation;
    const gv_space_word **words[GV_ROLES]; /* some may be NULL */
    size_t counts[GV_ROLES];
} gv_candidate_grid;

/* Adds to each of `scores` that is not NaN, or puts in its place, half of one role's cosine. */
bool gv_add_role_cosines(const gv_space *space, const gv_dependency *source,
                         const gv_candidate_grid *grid, gv_triple_role role, double *scores,
                         gv_error *error);

/*
 * Fills `scores`, head after head, with the mean of the two cosines between the senses of `source`
 * and of each candidate. A cosine that lacks a sense counts 0, and the mean of two such is NaN.
 */
bool gv_ct_scores(const gv_space *space, const gv_dependency *source, const gv_candidate_grid *grid,
                  double *scores, gv_error *error);

#endif
