/*
 * The contexts that give away a noun's gender. A context's score is the log-likelihood ratio G² of
 * its spread over the genders. A noun seen n times with it counts as √n, so that agreement with
 * many nouns outweighs a set phrase with one.
 */
#ifndef GV_BIAS_LEAKS_H
#define GV_BIAS_LEAKS_H

#include "morphology/context_map.h"
#include "morphology/noun_set.h"

typedef struct {
    const gv_noun_set *nouns;  /* folded */
    const gv_context_map *map; /* may be NULL */
    gv_tokenizer *tokenizer;
    size_t window;
    uint64_t seed; /* of the map's draws, which are those of gv_context_map_rewrite */
} gv_leak_input;

/* Reads and closes `corpus` (rows: text). Rows: context, gender, count, score; worst first. */
gv_rows *gv_leak_rows(const gv_leak_input *input, gv_rows *corpus, const gv_cancel *cancel,
                      gv_error *error);

#endif
