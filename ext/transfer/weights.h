/*
 * Turns counts into association weights. A vector's weights come from one matrix of both languages'
 * words by dimensions, in which a word's count in a context is copied to every dimension that holds
 * the context. A preference's come from its own language's matrix of words by contexts.
 *
 * If a word has 10 of its 100 counts in a dimension that has 1% of the damped totals, its PPMI
 * there is log(0.1 / 0.01) = 2.3. A weight below 0 is left out.
 */
#ifndef GV_TRANSFER_WEIGHTS_H
#define GV_TRANSFER_WEIGHTS_H

#include "transfer/contexts.h"

typedef enum {
    GV_MEASURE_PPMI,           /* with the columns' totals raised to 0.75 */
    GV_MEASURE_LOG_LIKELIHOOD, /* Dunning's G², where a count is above what chance gives */
} gv_association_measure;

/* The sums over a matrix's cells. */
typedef struct {
    double cells;
    double damped_columns; /* of each column's total, raised as for PPMI */
} gv_matrix_totals;

typedef struct {
    double total, damped;
} gv_matrix_column;

typedef struct {
    const gv_contexts *contexts;
    gv_association_measure measure;
    gv_matrix_totals pooled, sides[GV_SIDES];
    gv_matrix_column *dimensions; /* the pooled matrix's */
    gv_id_list *held;             /* scratch: the dimensions of each link of one word */
    size_t held_capacity;
    double *word_totals; /* by word, in its own language's matrix */
    bool *has_vector;    /* by word, as gv_weigh_vector found */
    gv_weighted_list result;
    size_t capacity; /* of the result */
} gv_weigher;

/* Free `weigher` whether or not this succeeds. */
bool gv_weigher_init(gv_weigher *weigher, const gv_contexts *contexts,
                     gv_association_measure measure, gv_error *error);

/* Makes the result a word's `most` heaviest dimensions, by id. */
bool gv_weigh_vector(gv_weigher *weigher, uint32_t word, size_t most, gv_error *error);

/*
 * Makes the result the `most` heaviest words seen in a context, heaviest first. Only words with
 * vectors count, so every vector must have been weighed.
 */
bool gv_weigh_partners(gv_weigher *weigher, uint32_t context, size_t most, gv_error *error);

void gv_weigher_free(gv_weigher *weigher);

#endif
