/*
 * How alike two words are spelt. Their longest common subsequence, accents aside, leaves gaps:
 *
 *     u n i v e r s i [ty]        8 letters match, and one gap costs its longer side, 3
 *     u n i v e r s i [dad]
 *
 * A gap that n known translations have too, at the same end or inside, costs 1 / sqrt(1 + n) of
 * that. So the regular correspondences of two languages are learnt, and none is built in.
 */
#ifndef GV_PHRASES_SPELLING_H
#define GV_PHRASES_SPELLING_H

#include "text/vocabulary.h"

enum { GV_MOST_LETTERS = 31 };

typedef struct {
    uint16_t length; /* 0 for a word with more letters, and for a phrase */
    uint16_t letters[GV_MOST_LETTERS];
} gv_letters;

/* The gaps of the known translations, with their counts. A zeroed one knows none. */
typedef gv_vocabulary gv_correspondences;

typedef struct {
    float matched, cost;
} gv_shared_spelling;

bool gv_has_letters(gv_str word);

gv_letters gv_letters_of(gv_str word);

/* Learns from a pair of translations, if they are alike enough to be cognates. */
bool gv_correspondences_learn(gv_correspondences *known, const gv_letters *source,
                              const gv_letters *target, gv_error *error);

/* All zeros if fewer than half of the shorter word's letters match. */
gv_shared_spelling gv_compare_spelling(const gv_correspondences *known, const gv_letters *source,
                                       const gv_letters *target);

/* From 0 to 1. */
static inline float gv_spelling_similarity(gv_shared_spelling likeness) {
    return likeness.matched > 0 ? likeness.matched / (likeness.matched + likeness.cost) : 0;
}

/* Finds a word's look-alikes in a vocabulary, among those that share the most letter triples. */
typedef struct {
    const gv_letters *words;
    size_t count;
    uint32_t *starts, *entries; /* the words that have each hashed triple */
    uint8_t *shared;            /* by word; all zeros between searches */
} gv_spelling_index;

typedef struct {
    uint32_t word;
    gv_shared_spelling likeness;
} gv_look_alike;

enum { GV_MOST_LOOK_ALIKES = 5 };

/* `words` must outlive the index, which needs freeing even after a failure. */
bool gv_spelling_index_init(gv_spelling_index *index, const gv_letters *words, size_t count,
                            const gv_cancel *cancel, gv_error *error);

/* Those of at least that similarity, best first. Gives their number. */
size_t gv_find_look_alikes(gv_spelling_index *index, const gv_correspondences *known,
                           const gv_letters *word, float least_similarity,
                           gv_look_alike found[GV_MOST_LOOK_ALIKES]);

void gv_spelling_index_free(gv_spelling_index *index);

#endif
