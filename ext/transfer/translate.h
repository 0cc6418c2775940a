/* The candidates of one dependency, as rows. */
#ifndef GV_TRANSFER_TRANSLATE_H
#define GV_TRANSFER_TRANSLATE_H

#include "transfer/scoring.h"

/* Rows: target_rel, target_head, target_dep. */
gv_rows *gv_candidate_rows(const gv_space *space, const gv_dependency *source, gv_error *error);

typedef struct {
    int scoring; /* a gv_scoring */
    bool has_agent;
    bool all;                             /* also what the grammar forbids */
    const char *target_head, *target_dep; /* take the place of the dictionary's; may be NULL */
} gv_translate_settings;

/*
 * Rows, best first: rank, target_rel, target_head, target_dep, ct, prior, score, backoff, fit,
 * commonness, dictionary, construction, head_count, dep_count, pair_count, count, excluded. A
 * candidate has no rank if it has no score, or if none is above 0.
 */
gv_rows *gv_translation_rows(const gv_space *space, const gv_dependency *source,
                             const gv_translate_settings *settings, gv_error *error);

#endif
