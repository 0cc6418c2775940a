/* The entries of a bilingual dictionary that two models cover. */
#ifndef GV_ALIGNMENT_ALIGNMENT_PAIRS_H
#define GV_ALIGNMENT_ALIGNMENT_PAIRS_H

#include "base/rows.h"
#include "search/csls.h"

typedef struct {
    gv_row_pair *pairs; /* distinct, and grouped by source; free them even after a failure */
    size_t count;
    int64_t entries; /* the dictionary's rows */
    int64_t covered; /* those whose words both have a vector that is not zero */
} gv_alignment_pairs;

/* Reads and closes `dictionary`, whose columns are the source and the target word. */
bool gv_alignment_pairs_read(gv_alignment_pairs *found, gv_rows *dictionary, const gv_model *source,
                             const gv_model *target, const gv_cancel *cancel, gv_error *error);

#endif
