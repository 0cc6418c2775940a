/*
 * One query of an exact search, and its answer so far. A search estimates every row's score within
 * a proven margin, and offers the query the exact score of each row that the estimate leaves in
 * doubt.
 */
#ifndef GV_SEARCH_SEARCH_QUERY_H
#define GV_SEARCH_SEARCH_QUERY_H

#include "base/cancel.h"
#include "linalg/kernels.h"
#include "model/model.h"

/* The length to which a unit vector is stretched before it is rounded to int16. */
#define GV_UNIT_CODE 32767.0

typedef struct {
    double score;
    uint32_t row;
} gv_hit;

/* With `hits` it finds the best `k` rows. Without, it counts the rows that score above `bar`. */
typedef struct {
    const float *vector; /* padded as a row of the model is */
    double norm;         /* of the vector; if 0, no row has a score */
    uint32_t skip;       /* a row to leave out, or GV_NO_ID */
    double bar;          /* a row that scores less is of no interest */
    gv_hit *hits;        /* a heap, worst on top; after a search, best first and ties by word */
    size_t k, found;
    int64_t above;
    size_t scored; /* how many rows a batch has had to score exactly */
} gv_query;

/* How a search is carried out. It makes no difference to the results. */
typedef struct {
    const gv_kernels *kernels;
    int64_t threads; /* 0 for the usable cores */
    const gv_cancel *cancel;
} gv_search_means;

/* `hits` has room for `k`, which is at least 1. */
gv_query gv_query_nearest(const float *vector, size_t dim, uint32_t skip, gv_hit *hits, size_t k);
gv_query gv_query_count(const float *vector, size_t dim, uint32_t skip, double bar);

/* Tells the query a row's score. `model` has the words that break ties, or is NULL if any will do.
 */
void gv_query_offer(gv_query *query, const gv_model *model, gv_hit hit);

/* Puts the hits in order. Nothing more may be offered. */
void gv_query_finish(gv_query *query, const gv_model *model);

#endif
