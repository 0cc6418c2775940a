/*
 * The rows that one query has yet to score exactly. Most of those that lead early in a scan are
 * overtaken, so putting the scoring off saves most of it, and lets the rest be prefetched.
 */
#ifndef GV_SEARCH_SEARCH_SHORTLIST_H
#define GV_SEARCH_SEARCH_SHORTLIST_H

#include "search/search_query.h"

/* What it takes to score a model's rows, from `first` on, exactly. */
typedef struct {
    const gv_model *model;
    const double *penalties; /* by row; may be NULL */
    const gv_search_kernels *kernels;
    size_t first;
    double *norms; /* of row `first` and those after it */
} gv_scored_rows;

enum { GV_SHORTLIST_ROWS = 128, GV_SHORTLIST_LEADERS = GV_SHORTLIST_ROWS / 4 };

typedef struct {
    gv_query *query;
    const gv_scored_rows *rows;
    double bar;       /* the query's, or a higher one that it is sure to reach */
    gv_query leaders; /* by the least that they may score; unused if the query's k is too large */
    size_t count;
    gv_hit leader_hits[GV_SHORTLIST_LEADERS];
    gv_hit waiting[GV_SHORTLIST_ROWS]; /* with the most that each may score */
} gv_shortlist;

void gv_shortlist_start(gv_shortlist *list, gv_query *query, const gv_scored_rows *rows);

/* Adds a row that has a score, and whose score is within `margin` of `estimate`. */
void gv_shortlist_add(gv_shortlist *list, uint32_t row, double estimate, double margin);

/* Offers the query each row that may still matter. */
void gv_shortlist_settle(gv_shortlist *list);

#endif
