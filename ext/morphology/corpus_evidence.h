/*
 * What a corpus shows of each word: the values of the nouns beside it, which tell if it agrees.
 *
 * Say *bel* stands before 40 distinct nouns, 39 of them masculine, where half of all are. It should
 * have 20 feminine ones and has 1, which is under the share that counts as avoided, and G² is 46
 * (skew.h). So it goes with the masculine only, whatever the lexicon says. Distinct nouns are
 * counted, so that one set phrase proves nothing.
 */
#ifndef GV_MORPHOLOGY_CORPUS_EVIDENCE_H
#define GV_MORPHOLOGY_CORPUS_EVIDENCE_H

#include "morphology/noun_set.h"
#include "morphology/word_groups.h"

typedef struct {
    gv_rows *text; /* rows: text */
    gv_tokenizer *tokenizer;
    /* Folded; the only ones to learn from, with their lemmas' other forms. NULL for gv_nouns'. */
    const gv_noun_set *nouns;
} gv_corpus_evidence;

/* How many distinct nouns of each value stand beside each word. A zeroed one knows of none. */
typedef struct {
    uint32_t *counts; /* by word, then place, then value; to be freed */
    size_t width;     /* the number of values */
} gv_neighbours;

/* Reads and closes the text, and sets `skewed`, `even` and `values` of words not yet grouped. */
bool gv_weigh_corpus_evidence(gv_word_groups *groups, const gv_corpus_evidence *evidence,
                              gv_neighbours *neighbours, gv_error *error);

/* Whether two words go with nouns of different values. It takes far fewer nouns than a skew. */
bool gv_neighbours_contrast(const gv_neighbours *neighbours, uint32_t word, uint32_t other);

#endif
