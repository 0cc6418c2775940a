/*
 * Interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998), written as a backoff model.
 *
 * An n-gram's adjusted count a is its count if it has the full length or starts with <s>, and
 * otherwise the number of distinct words that come before it: `francisco` may be common, but it
 * follows only `san`. With a discount D of each length for a = 1, 2 and 3 or more,
 *
 *     p(w | context) = (a - D) / total(context) + backoff(context) p(w | shorter context)
 *
 * where the backoff is all that the discounts, and the n-grams left out as rare, have freed. Under
 * the unigrams lies the uniform distribution over the words, </s> and <unk>.
 */
#ifndef GV_PHRASES_KNESER_NEY_H
#define GV_PHRASES_KNESER_NEY_H

#include "formats/arpa.h"
#include "phrases/marked_text.h"
#include "phrases/ngrams.h"

enum { GV_DISCOUNTS = 3 };

typedef struct {
    int64_t order;
    int64_t min_count; /* of the n-grams of three words or more */
} gv_kneser_ney_settings;

typedef struct {
    int64_t tokens, lines, skipped;
    double discounts[GV_MAX_ORDER][GV_DISCOUNTS]; /* by length, from 1 */
} gv_kneser_ney_report;

/* Reads and closes `corpus` (rows: text), each of whose lines is a sentence. */
bool gv_kneser_ney(gv_ngrams *ngrams, gv_rows *corpus, gv_marked_text *tokens,
                   const gv_kneser_ney_settings *settings, gv_kneser_ney_report *report,
                   const gv_cancel *cancel, gv_error *error);

#endif
