/* The best words for each of many words, as rows, searched for a batch at a time. */
#ifndef GV_SEARCH_NEIGHBOR_ROWS_H
#define GV_SEARCH_NEIGHBOR_ROWS_H

#include "base/rows.h"
#include "search/csls.h"

enum { GV_DEFAULT_NEIGHBORS = 10 };

typedef struct {
    const gv_model *model;      /* where the words are looked up */
    const gv_model *candidates; /* of the same dimension */
    size_t k;
    bool translating;     /* the candidates are another language's, so a word may find itself */
    gv_csls_memory *csls; /* the candidates', to score by CSLS rather than by cosine; else NULL */
    int64_t model_key;    /* for that memory */
    gv_string_table excluded; /* candidates to leave out */
    double least;             /* the lowest cosine to give; CSLS has no such limit */
    gv_search_means means;
} gv_neighbor_request;

/*
 * Rows: the word as given, a candidate, its score, its rank. `words` has one text column; it is
 * read and closed at once, and NULL words have failed. Unknown and repeated words give nothing.
 * The request's `excluded` is taken over, even on failure.
 */
gv_rows *gv_neighbor_rows(gv_neighbor_request *request, gv_rows *words, gv_error *error);

#endif
