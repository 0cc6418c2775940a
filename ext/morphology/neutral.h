/*
 * The neutral scheme: forms that differ only in gender, or in another agreement feature, share one
 * context. It knows no language. Each word starts in a group of its own, and a group is done when
 * it goes with every value of the feature.
 *
 * Take a French corpus, and a treebank that has petit, petite, grand, grande, vert, verte, il, elle
 * and du, but lacks ravi, ravie and enceinte.
 *
 * 1. Each word gets the values that it goes with, from the lexicon (word_groups.h). The nouns
 * beside it in the corpus may correct that, or show what the lexicon lacks (corpus_evidence.h).
 *        petit: Masc    petite: Fem    du: Masc    enceinte: Fem, by the corpus    ravi: unknown
 * 2. The words of one paradigm of the lexicon form a group (paradigms.h).
 *        {petit, petite}  {grand, grande}  {vert, verte}
 * 3. Their alternations, here -/-e, group the forms that the lexicon lacks (alternations.h). These
 *    are most of a corpus's agreeing forms.
 *        {ravi, ravie}
 * 4. A common word that still lacks a value seeks a counterpart of another lemma (counterparts.h).
 *        {il, elle}
 * 5. What still lacks one is split if it is a contraction (contractions.h).
 *        du → de le
 * 6. Otherwise it would give its value away, and is dropped if the evidence for that is good.
 *        enceinte → nothing
 *
 * A word's context is the commonest word of its group, so petite becomes petit.
 *
 * Verbs and prepositions choose a noun's Case without agreeing in it, so that the corpus and step 4
 * would take them for forms of one word. Neither is used for such a governed feature.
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
