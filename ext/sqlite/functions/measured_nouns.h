/* A table of nouns in one model or two, ready to be measured. */
#ifndef GV_SQLITE_FUNCTIONS_MEASURED_NOUNS_H
#define GV_SQLITE_FUNCTIONS_MEASURED_NOUNS_H

#include "bias/all_pairs.h"
#include "sqlite/functions/noun_table.h"
#include "statistics/resampling.h"

typedef struct {
    gv_resampling resampling;
    const char *feature;
} gv_effect_settings;

/* A zeroed one is empty. */
typedef struct {
    gv_noun_set set;
    size_t lone;              /* nouns left out as the only one of their gender */
    gv_noun_vectors nouns[2]; /* by model; the rows of both are the same nouns */
    gv_all_pairs pairs[2];
} gv_measured_nouns;

/*
 * The call's first `models` arguments are models, and the next names the nouns. The result needs
 * freeing even after a failure.
 */
bool gv_arg_measured_nouns(const gv_call *call, int models, const char *feature,
                           gv_measured_nouns *measured, gv_error *error);

void gv_measured_nouns_free(gv_measured_nouns *measured);

#endif
