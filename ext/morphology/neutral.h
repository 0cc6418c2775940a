/*
 * The neutral scheme: forms that differ only in gender, or in another agreement feature, share one
 * context. It knows no language.
 *
 * 1. Each word gets the values that it goes with: from the lexicon (word_groups.h), unless the
 *    corpus shows otherwise (corpus_evidence.h). Morph-it! lists *bel* with both genders.
 * 2. The words of one paradigm of the lexicon form a group (paradigms.h): {lungo, lunga}.
 * 3. Forms that the lexicon lacks are grouped by analogy (alternations.h): {bislungo, bislunga}.
 * 4. A group that still lacks a value seeks its counterpart (counterparts.h): {nel, nella}.
 * 5. What still lacks one is split if it is a contraction (contractions.h): *im* is "in der".
 * 6. Otherwise it would give its value away, and is dropped if the evidence for that is good.
 *
 * A word's context is then the commonest word of its group: lunga becomes lungo, and nella nel.
 */
#ifndef GV_MORPHOLOGY_NEUTRAL_H
#define GV_MORPHOLOGY_NEUTRAL_H

#include "morphology/corpus_evidence.h"

typedef struct {
    uint32_t leader;    /* of its group */
    gv_str context;     /* NULL to drop it */
    const char *reason; /* NULL for a word that the scheme leaves alone */
} gv_neutral_word;

/*
 * One entry for each word of `readings`, to be freed. `evidence` may be NULL; its text is closed.
 * `strings` owns the contexts that are not the readings' own words.
 */
gv_neutral_word *gv_neutral_words(const gv_readings *readings, const gv_corpus_evidence *evidence,
                                  gv_arena *strings, gv_error *error);

#endif
