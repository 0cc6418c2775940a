/* A gv_vectors table as the search functions see it. */
#ifndef GV_SQLITE_TABLES_VECTORS_SEARCH_H
#define GV_SQLITE_TABLES_VECTORS_SEARCH_H

#include "search/search_index.h"
#include "sqlite/tables/vectors_model.h"

/* What it points to lasts for the call and the call's rows. */
typedef struct {
    gv_stored *table;
    const gv_model *model;          /* where queries are looked up */
    const gv_model *candidates;     /* what is searched: the model, or some of its words */
    struct gv_search_subset *among; /* holds those words; NULL for the whole model */
    gv_search_means means;
} gv_searcher;

/* Opens the table that an argument names. `among` is NULL or a JSON array of words. */
bool gv_arg_searcher(const gv_call *call, int index, const char *among, int64_t threads,
                     gv_searcher *searcher, gv_error *error);

/* The place among the candidates of a row of the model, or GV_NO_ID. */
uint32_t gv_searcher_candidate(const gv_searcher *searcher, uint32_t row);

/* Answers one query, building the candidates' index if this is their first. */
bool gv_searcher_answer(const gv_searcher *searcher, gv_query *query, gv_error *error);

#endif
