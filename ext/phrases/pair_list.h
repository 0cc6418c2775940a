/* A phrase table while it is being made: pairs of phrases, with their probabilities each way. */
#ifndef GV_PHRASES_PAIR_LIST_H
#define GV_PHRASES_PAIR_LIST_H

#include "base/cancel.h"
#include "base/rows.h"
#include "base/string_table.h"

enum { GV_SOURCE_SIDE, GV_TARGET_SIDE, GV_BOTH_SIDES };
enum { GV_LONGEST_PHRASE = 8 }; /* in words */

/* The columns of a phrase table. Each comes twice, for the source and then for the target. */
enum { GV_PAIR_PHRASE = 0, GV_PAIR_GIVEN = 2, GV_PAIR_BY_WORDS = 4, GV_PAIR_MOVES = 6 };
enum { GV_PAIR_WIDTH = 8 };

/* The arrays are by side. */
typedef struct {
    uint32_t phrase[GV_BOTH_SIDES];
    float given[GV_BOTH_SIDES];    /* p(the other phrase | this side's): forward, backward */
    float by_words[GV_BOTH_SIDES]; /* the same, word by word */
    float moves[GV_BOTH_SIDES];    /* `later` and `earlier` (word_moves.h) */
} gv_phrase_pair;

typedef struct {
    uint32_t length;
    uint32_t words[GV_LONGEST_PHRASE]; /* as phrases; GV_NO_ID for one that is not there alone */
    float share;                       /* of a word, among its language's tokens */
} gv_phrase_words;

/* Set `phrases`, which must outlive it, and zero the rest. */
typedef struct {
    const gv_string_table *phrases[GV_BOTH_SIDES];
    gv_phrase_words *split[GV_BOTH_SIDES]; /* by phrase */
    gv_phrase_pair *pairs;
    size_t count, capacity;
    size_t word_pairs;     /* the first so many are the pairs of two words, sorted */
    uint32_t *word_starts; /* where each source word's pairs start among those */
} gv_pair_list;

typedef struct {
    gv_str words[GV_LONGEST_PHRASE];
    size_t length;
} gv_phrase_text;

/* Checks a user's row, and sets all of `pair` but its phrases. NULLs take their defaults. */
bool gv_parse_phrase_row(const gv_value row[GV_PAIR_WIDTH], gv_phrase_text texts[GV_BOTH_SIDES],
                         gv_phrase_pair *pair, gv_error *error);

/* The sum of the log10 of its four probabilities. */
float gv_pair_strength(const gv_phrase_pair *pair);

/* Fills `split`, but for the shares, once all phrases are there. */
bool gv_pair_list_split(gv_pair_list *list, const gv_cancel *cancel, gv_error *error);

bool gv_pair_list_add(gv_pair_list *list, gv_phrase_pair pair, gv_error *error);

static inline bool gv_is_word_pair(const gv_pair_list *list, const gv_phrase_pair *pair) {
    return list->split[GV_SOURCE_SIDE][pair->phrase[GV_SOURCE_SIDE]].length == 1 &&
           list->split[GV_TARGET_SIDE][pair->phrase[GV_TARGET_SIDE]].length == 1;
}

/* Makes the pairs so far, which are all of two words, the lexicon that weighs those to come. */
bool gv_pair_list_close_lexicon(gv_pair_list *list, const gv_cancel *cancel, gv_error *error);

/* The lexicon's pair of these words, either of which may be GV_NO_ID, or NULL. */
const gv_phrase_pair *gv_pair_list_find(const gv_pair_list *list, uint32_t source, uint32_t target);

/*
 * Sets `by_words`: each word comes from its likeliest counterpart, or from nothing with the
 * probability of its share. So `growth` may gain `el` cheaply, but not `económico`. Tells whether
 * the two phrases have enough in common to be worth a row.
 */
bool gv_pair_list_weigh(const gv_pair_list *list, gv_phrase_pair *pair);

/* Keeps each phrase's best `most` pairs, of either side, and sorts them by source, best first. */
bool gv_pair_list_prune(gv_pair_list *list, size_t most, const gv_cancel *cancel, gv_error *error);

void gv_pair_list_row(const gv_pair_list *list, size_t index, gv_value row[GV_PAIR_WIDTH]);

void gv_pair_list_free(gv_pair_list *list);

#endif
