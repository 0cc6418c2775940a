/* The first two arguments of gv_context_map and its kin: a lexicon and a vocabulary. */
#ifndef GV_SQLITE_FUNCTIONS_LEXICON_READINGS_H
#define GV_SQLITE_FUNCTIONS_LEXICON_READINGS_H

#include "formats/language_code.h"
#include "morphology/readings.h"
#include "sqlite/plumbing/call.h"

/*
 * Fills `readings`, whose folding and feature are set, and which need freeing even after a failure.
 * They also get the forms outside the vocabulary that have one of the values `counterparts`.
 */
bool gv_arg_readings(const gv_call *call, gv_value_set counterparts, gv_readings *readings,
                     gv_error *error);

/* The lexicon's own language, else the one that its tags show, else none. */
bool gv_arg_lexicon_language(const gv_call *call, gv_language *language, gv_error *error);

#endif
