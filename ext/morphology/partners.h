/* Merges lopsided groups with the groups that are their other genders. */
#ifndef GV_MORPHOLOGY_PARTNERS_H
#define GV_MORPHOLOGY_PARTNERS_H

#include "morphology/usage.h"

/* Goes by likeness in spelling, grammar and frequency, and in use if `usage` is not NULL. */
bool gv_match_partners(gv_word_groups *groups, const gv_usage *usage, const gv_cancel *cancel,
                       gv_error *error);

#endif
