/*
 * Scores the candidates of a dependency.
 *
 * `ct` is the paper's method: the score is Equation 1. `prior` splits the choice in two. A pair of
 * words gets a fit: its CT, averaged over the relations by their priors, times its commonness in
 * the target corpus as a share of the commonest pair's, times the words' weights in the dictionary.
 * Each relation then gets the share of that fit which its prior is of the pair's highest. So the
 * best pair wins with its likeliest construction.
 *
 * Say *despedir* has a CT of 0.8 in both obj_IP and nsubj_PP, whose priors are 0.8 and 0.2, and is
 * in the commonest pair. Its fit is 0.81, with the floor of scoring.c. So obj_IP scores 0.81, and
 * nsubj_PP a quarter of that.
 */
#ifndef GV_TRANSFER_SCORING_H
#define GV_TRANSFER_SCORING_H

#include "transfer/candidates.h"
#include "transfer/prior.h"

typedef enum { GV_SCORING_PRIOR, GV_SCORING_CT } gv_scoring;
#define GV_SCORING_NAMES "prior|ct"

/* What a score had to make do with. */
enum {
    GV_BACKOFF_FREQUENCY = 1, /* no CT for the pair, so its frequency alone */
    GV_BACKOFF_OVERALL = 2,   /* no construction seen with the head, so their overall rates */
};

/* NaN stands for "none". */
typedef struct {
    double ct;
    double prior; /* 0 for a candidate that the grammar forbids */
    double score;
    unsigned backoff;
    double fit, commonness, dictionary, construction; /* the factors of a score by `prior` */
    gv_triple_evidence counts;                        /* behind the commonness */
    int64_t count;                                    /* of this very triple */
    const char *excluded;                             /* why the grammar forbids it, or NULL */
} gv_scored;

/* An array with an item for each candidate, for the caller to free. */
gv_scored *gv_score_candidates(const gv_space *space, const gv_candidates *set, gv_scoring scoring,
                               bool has_agent, gv_error *error);

/* Equation 1, or NaN. A word that the space does not know gives NaN. */
bool gv_ct_score(const gv_space *space, const gv_dependency *source, const gv_dependency *target,
                 double *score, gv_error *error);

/* Such as "frequency,overall"; NULL for none. */
const char *gv_backoff_names(unsigned backoff);

#endif
