/*
 * "a is to b as c is to what?" The answer is the word x, other than those three, with the highest
 *
 *     3CosAdd   cos(x, b) + cos(x, c) - cos(x, a)      Mikolov, Yih and Zweig 2013
 *     3CosMul   cos(x, b) * cos(x, c) / cos(x, a)      Levy and Goldberg 2014
 *
 * where 3CosMul first moves each cosine to (1 + cos) / 2. If queen has the cosines .2, .6 and .7 to
 * man, king and woman, it scores 1.1, or .8 * .85 / .6.
 *
 * Test sets combine few words in many ways: Google's 19,544 questions have 905. So the cosines of
 * each such word with a block of candidates are found once, and a question only adds them up.
 */
#ifndef GV_BIAS_ANALOGIES_H
#define GV_BIAS_ANALOGIES_H

#include "bias/analogy_words.h"

typedef enum { GV_3COSADD, GV_3COSMUL } gv_analogy_method;
#define GV_ANALOGY_METHOD_NAMES "3cosadd|3cosmul"

enum { GV_ANALOGY_TERMS = 3 };

typedef struct {
    uint32_t terms[GV_ANALOGY_TERMS]; /* the rows of a, b and c, from gv_analogy_words_find */
    uint32_t answer;                  /* a row, or GV_NO_ID if there is no other word */
} gv_analogy;

/* Fills each `answer`. Of equal scores, the commoner word's wins. */
bool gv_analogies_answer(const gv_analogy_words *words, gv_analogy *questions, size_t count,
                         gv_analogy_method method, size_t threads, const gv_cancel *cancel,
                         gv_error *error);

#endif
