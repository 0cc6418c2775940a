/* Merges gendered groups with the groups that are their other genders. */
#ifndef GV_MORPHOLOGY_COUNTERPARTS_H
#define GV_MORPHOLOGY_COUNTERPARTS_H

#include "morphology/corpus_evidence.h"

/* Goes by likeness in spelling, grammar and frequency, and in use if `evidence` is not NULL. */
bool gv_match_counterparts(gv_word_groups *groups, const gv_corpus_evidence *evidence,
                           const gv_cancel *cancel, gv_error *error);

#endif
