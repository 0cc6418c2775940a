/*
 * chrF (Popović 2015), as sacreBLEU computes it by default: the character n-grams that translations
 * share with their references, for n from 1 to 6 and with white space left out. Precision and
 * recall are taken over all the lines, averaged over n, and combined with recall counting twice as
 * much.
 */
#ifndef GV_PHRASES_CHRF_H
#define GV_PHRASES_CHRF_H

#include "base/cancel.h"
#include "base/str.h"

enum { GV_CHRF_ORDER = 6 };

/* A zeroed one has no lines. */
typedef struct {
    int64_t translated[GV_CHRF_ORDER], expected[GV_CHRF_ORDER], shared[GV_CHRF_ORDER];
} gv_chrf;

bool gv_chrf_add(gv_chrf *counts, gv_str translation, gv_str reference, const gv_cancel *cancel,
                 gv_error *error);

/* From 0 to 100; NaN if the references are empty. */
double gv_chrf_score(const gv_chrf *counts);

#endif
