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

/* Half the hubness of a query that has found its nearest. */
double gv_csls_penalty(const gv_query *query);

/* What searches from one source have learnt of a target, even those that failed. */
typedef struct {
    int64_t source_key;
    size_t count;      /* of target words; 0 while nothing is known */
    double *penalties; /* by target word: half its hubness, or a lower bound on that */
    bool *exact;       /* which of the two it is */
} gv_csls_terms;

enum { GV_CSLS_SOURCES = 4 }; /* enough to compare a few alignments, turn by turn */

/* One target's terms for its latest sources, the latest first. A zeroed one is empty. */
typedef struct {
    gv_csls_terms terms[GV_CSLS_SOURCES];
} gv_csls_memory;

/* The most that it may come to hold. */
static inline size_t gv_csls_memory_bytes(size_t targets) {
    return GV_CSLS_SOURCES * targets * (sizeof(double) + sizeof(bool));
}

void gv_csls_forget(gv_csls_memory *memory);

typedef struct {
    const gv_model *source, *target; /* of one dimension */
    gv_search_means means;
    gv_csls_memory *memory; /* the target's */
    int64_t source_key;     /* differs whenever the source's vectors do */
} gv_csls;

/* Answers new queries, which have one `k`, with the target's words by CSLS. */
bool gv_csls_search(const gv_csls *csls, gv_query *queries, size_t count, gv_error *error);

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
