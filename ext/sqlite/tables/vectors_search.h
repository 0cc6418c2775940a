/* A gv_vectors table as the search functions see it. */
#ifndef GV_SQLITE_TABLES_VECTORS_SEARCH_H
#define GV_SQLITE_TABLES_VECTORS_SEARCH_H

#include "search/search_query.h"
#include "sqlite/tables/vectors_model.h"

typedef struct {
    const char *among;
    int64_t threads;
} gv_search_settings;

extern const gv_option gv_search_options[];

/* What it points to lasts for the call and the call's rows. */
typedef struct {
    gv_stored *table;
    size_t dim;
    const gv_model *model;          /* where queries are looked up; NULL if it was not loaded */
    const gv_model *candidates;     /* what is searched: the model, or some of its words */
    struct gv_search_subset *among; /* holds those words; NULL for the whole model */
    gv_search_means means;
} gv_searcher;

/* Opens and loads the table that an argument names. `among` is NULL or a JSON array of words. */
bool gv_arg_searcher(const gv_call *call, int index, const char *among, int64_t threads,
                     gv_searcher *searcher, gv_error *error);

/* The same for gv_searcher_answer, which needs the table loaded only with `among`. */
bool gv_arg_lazy_searcher(const gv_call *call, int index, const char *among, int64_t threads,
                          gv_searcher *searcher, gv_error *error);

/* Adds to `words` the table's spellings of those in the JSON array that `option` was given. */
bool gv_searcher_add_words(const gv_searcher *searcher, const char *option, const char *array,
                           gv_string_table *words, gv_error *error);

/* The place among the candidates of a row of the model, or GV_NO_ID. */
uint32_t gv_searcher_candidate(const gv_searcher *searcher, uint32_t row);

/* Makes `vector` a matrix of one row, the word's. A NULL or unknown word leaves that zero. */
bool gv_searcher_vector(const gv_searcher *searcher, gv_str word, gv_matrix *vector,
                        gv_error *error);

/* Lowers a number of hits that is far above that of the candidates. */
bool gv_searcher_limit(const gv_searcher *searcher, size_t *hits, gv_error *error);

/* Answers one query, as gv_vectors_answer does, from the candidates. */
const gv_model *gv_searcher_answer(const gv_searcher *searcher, gv_query *query, gv_model *read,
                                   gv_error *error);

#endif
