/*
 * Brings two aligned models closer than a rotation can (Artetxe, Labaka and Agirre 2018,
 * "Generalizing and improving bilingual word embedding mappings").
 *
 * Some directions of a model mean the same in both languages, such as topic, and others do not,
 * such as Spanish gender. Canonical correlation, on the words that are each other's best match,
 * tells how well each direction carries over, and each is scaled by that. The matches are then
 * found anew.
 */
#ifndef GV_PHRASES_SHARED_SPACE_H
#define GV_PHRASES_SHARED_SPACE_H

#include "phrases/pair_list.h"
#include "search/csls.h"

/* Zero it first, and free it even after a failure. */
typedef struct {
    gv_model models[GV_BOTH_SIDES]; /* with the rows of those given */
    gv_row_pair *matches;           /* common words that are each other's best */
    size_t match_count;
} gv_shared_space;

/* With no `rounds`, or too few matches to learn from, the vectors stay as they are. */
bool gv_shared_space_init(gv_shared_space *space, const gv_model *const models[GV_BOTH_SIDES],
                          size_t rounds, const gv_search_means *means, gv_error *error);

void gv_shared_space_free(gv_shared_space *space);

#endif
