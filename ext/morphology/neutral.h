/*
 * The neutral scheme: forms that differ only in gender share one context. It knows no language.
 *
 * 1. Words that share a slot of the lexicon form a group (word_groups.h): {lungo, lunga}.
 * 2. A group is gendered if it agrees with only some genders, by the lexicon or by corpus evidence
 *    (corpus_evidence.h). Morph-it! gives *nel* and *nella* separate lemmas, so both are.
 * 3. A gendered contraction is split into its parts: Spanish *del*, whose lemma is "de el".
 * 4. Each gendered group merges with its counterpart (counterparts.h): {nel, nella}.
 * 5. What is still gendered would give gender away, and is dropped.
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
 * One entry for each word of `readings`, to be freed. `source` may be NULL; its text is closed.
 * `strings` owns the contexts that are not the readings' own words.
 */
gv_neutral_word *gv_neutral_words(const gv_readings *readings,
                                  const gv_corpus_evidence_source *source, gv_arena *strings,
                                  const gv_cancel *cancel, gv_error *error);

#endif
