/* What is known of a pair of words before the text is looked at: a dictionary, and their spelling.
 */
#ifndef GV_TRANSFER_LINKS_HINTS_H
#define GV_TRANSFER_LINKS_HINTS_H

#include "transfer/links/parallel_text.h"

/* Pairs of the text's strings. Zeroed, it is empty. */
typedef struct {
    gv_string_table pairs;
} gv_listed_pairs;

/*
 * Adds those rows of source, target whose words are in the text, and closes them; NULL rows have
 * failed. In the built-in tables, which are `lists`, a target is several words with spaces between.
 * Elsewhere it is a phrase, such as "darse cuenta", and stands for its first word.
 */
bool gv_listed_pairs_add(gv_listed_pairs *pairs, const gv_parallel_text *text, gv_rows *rows,
                         bool lists, gv_error *error);

static inline bool gv_listed_pairs_have(const gv_listed_pairs *pairs, uint32_t source,
                                        uint32_t target) {
    uint32_t key[] = {source, target};
    return gv_string_table_find(&pairs->pairs, GV_KEY(key)) != GV_NO_ID;
}

enum { GV_SPELLING_LETTERS = 15 };

/* A word's first letters, without their accents, a byte each. */
typedef struct {
    uint8_t size, letters[GV_SPELLING_LETTERS];
} gv_spelling;

gv_spelling gv_spelling_of(gv_str word);

/* Twice their longest common subsequence over their lengths: .67 for publish and publicar. */
float gv_spelling_likeness(const gv_spelling *a, const gv_spelling *b);

#endif
