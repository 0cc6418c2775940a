/*
 * Cross-domain similarity local scaling (Conneau et al. 2018), which marks down the words that are
 * close to everything:
 *
 *     CSLS(x, y) = 2 cos(x, y) - hubness(x) - hubness(y)
 *
 * A word's hubness is its mean cosine with its 10 nearest words of the other language.
 */
#ifndef GV_SEARCH_CSLS_H
#define GV_SEARCH_CSLS_H

#include "search/search_query.h"

enum { GV_CSLS_NEIGHBORS = 10 };

/* Set the first three fields and zero the others, which keep what searches have learnt. */
typedef struct {
    const gv_model *source, *target; /* of one dimension */
    gv_search_means means;
    double *penalties; /* by target word: half its hubness, or a lower bound on that */
    bool *exact;       /* which of the two it is */
} gv_csls;

/* Answers new queries, which have one `k`, with the target's words by CSLS. */
bool gv_csls_search(gv_csls *csls, gv_query *queries, size_t count, gv_error *error);

void gv_csls_free(gv_csls *csls);

typedef struct {
    uint32_t source, target; /* rows */
} gv_row_pair;

/*
 * Finds the words that are each other's best by CSLS, in the order of the source's rows. `pairs`
 * has room for one a source word.
 */
bool gv_csls_mutual(const gv_model *source, const gv_model *target, const gv_search_means *means,
                    gv_row_pair *pairs, size_t *count, gv_error *error);

#endif
