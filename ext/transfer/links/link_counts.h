/* What the links found so far say: which stems, parts of speech and relations go together. */
#ifndef GV_TRANSFER_LINKS_LINK_COUNTS_H
#define GV_TRANSFER_LINKS_LINK_COUNTS_H

#include "transfer/links/parallel_text.h"

enum { GV_LINK_LABELS = GV_DEP_OTHER + 1 }; /* there are fewer parts of speech than relations */

typedef struct {
    double counts[GV_LINK_LABELS][GV_LINK_LABELS];
    float odds[GV_LINK_LABELS][GV_LINK_LABELS];
} gv_label_counts;

typedef struct {
    double tokens, links;
} gv_stem_count;

typedef struct {
    gv_string_table pairs; /* of stems */
    double *pair_links;    /* by pair */
    size_t capacity;
    gv_stem_count *source, *target; /* by string */
    double source_tokens, target_tokens;
    gv_label_counts pos, dep;
} gv_link_counts;

/* `counts` must be zeroed, and is to be freed even if this fails. */
bool gv_link_counts_start(gv_link_counts *counts, const gv_parallel_text *text, gv_error *error);

/* A negative weight takes a link back. */
bool gv_link_counts_add(gv_link_counts *counts, const gv_text_word *source,
                        const gv_text_word *target, double weight, gv_error *error);

/* Works out the odds of the labels anew. */
void gv_link_counts_review(gv_link_counts *counts);

typedef struct {
    float of_target, of_source; /* given the other word, against chance */
} gv_link_odds;

/* `hint` is the odds by the dictionary and the spelling. */
gv_link_odds gv_link_odds_of(const gv_link_counts *counts, const gv_text_word *source,
                             const gv_text_word *target, float hint);

void gv_link_counts_free(gv_link_counts *counts);

#endif
