/*
 * What a corpus shows of each group of words: the genders of the nouns beside it, which tell
 * whether it agrees, and the other words beside it, which tell what it is used like.
 *
 * Say *bel* stands before 40 distinct nouns, 39 of them masculine, where half of all are. It should
 * have 20 feminine ones and has 1, which is under the share that counts as avoided, and G² is 46
 * (skew.h). So it is gendered, whatever the lexicon says. Distinct nouns are counted, so that one
 * set phrase proves nothing.
 */
#ifndef GV_MORPHOLOGY_CORPUS_EVIDENCE_H
#define GV_MORPHOLOGY_CORPUS_EVIDENCE_H

#include "morphology/merge_candidates.h"
#include "morphology/noun_set.h"

typedef struct {
    gv_rows *text; /* rows: text */
    gv_tokenizer *tokenizer;
    const gv_noun_set *nouns; /* folded; the only ones to learn from. NULL for the lexicon's own */
} gv_corpus_evidence_source;

/* How many distinct nouns stand right before a group, and right after it. */
typedef struct {
    int64_t of[2][GV_MAX_VALUES]; /* by side, then by gender */
} gv_noun_neighbours;

/* A zeroed one is empty. */
typedef struct {
    gv_noun_neighbours *nouns; /* by leader */
    gv_noun_neighbours all;
    gv_merge_candidates profiled; /* the groups that have a profile */
    float *profiles;              /* for each, a unit vector over the commonest neighbours */
} gv_corpus_evidence;

/* Reads and closes the source's text. Words outside the vocabulary are passed over. */
bool gv_corpus_evidence_learn(gv_corpus_evidence *evidence, const gv_corpus_evidence_source *source,
                              gv_word_groups *groups, const gv_cancel *cancel, gv_error *error);

/* The genders that a group avoids on one side or the other, with a G² of `least_skew` or more. */
gv_value_set gv_corpus_evidence_avoided(const gv_corpus_evidence *evidence, uint32_t leader,
                                        double least_skew);

/* Whether the group stands beside enough nouns for avoidance to show. */
bool gv_corpus_evidence_is_known(const gv_corpus_evidence *evidence, uint32_t leader);

/* From 0 to 1: how alike the neighbours of two words' groups are; 0 if either is too rare. */
double gv_corpus_evidence_likeness(const gv_corpus_evidence *evidence, uint32_t word,
                                   uint32_t other);

void gv_corpus_evidence_free(gv_corpus_evidence *evidence);

#endif
