/*
 * Which of a model's words a user means. The first of these steps that finds any word decides:
 *
 *     1. the same bytes;   2. the same in NFC;   3. the same once both are folded.
 *
 * Within a step the highest count wins, and then the earliest row, since files list the commonest
 * words first. With the rows Haus (count 90), HAUS (3) and haus (7), "haus" finds haus, and "hAUS"
 * finds Haus. Where all three fail, a word with an I is tried as Turkic folding has it.
 *
 * Steps 2 and 3 need an index from a folded word to its other spellings: here haus -> Haus, HAUS.
 * It leaves out the words that folding does not change, so a folded model's index is empty.
 */
#ifndef GV_MODEL_SPELLINGS_H
#define GV_MODEL_SPELLINGS_H

#include "base/buffer.h"
#include "base/string_table.h"

/* A zeroed index is empty. */
typedef struct {
    gv_string_table folded;
    uint32_t *latest; /* by folded word: the last of its chain in `others` */
    size_t latest_capacity;
    struct gv_spelling *others;
    size_t count, capacity;
    gv_arena arena;
} gv_spellings;

/* Takes each of the model's words once, in any order. */
bool gv_spellings_add(gv_spellings *index, gv_str word, gv_error *error);

size_t gv_spellings_bytes(const gv_spellings *index);
void gv_spellings_free(gv_spellings *index);

typedef struct {
    bool found;
    int64_t row;
    int64_t count; /* negative if there is none */
    gv_str word;   /* set by gv_spellings_choose */
} gv_word_match;

/* Finds a word by its bytes, wherever the model is kept. `match` comes zeroed. */
typedef bool gv_exact_finder(const void *model, gv_str word, gv_word_match *match, gv_error *error);

/* Steps 2 and 3, for a word that step 1 missed. `best->word` points into `index` or `folded`. */
bool gv_spellings_choose(const gv_spellings *index, gv_str word, gv_exact_finder *find,
                         const void *model, gv_buffer *folded, gv_word_match *best,
                         gv_error *error);

#endif
