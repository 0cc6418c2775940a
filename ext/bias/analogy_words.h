/*
 * The words among which analogies are answered. Test sets write Athens where a model may have
 * athens, ATHENS or all three, so, as in word2vec's and gensim's evaluations, spellings that fold
 * alike count as one word, which has the vector of the commonest.
 */
#ifndef GV_BIAS_ANALOGY_WORDS_H
#define GV_BIAS_ANALOGY_WORDS_H

#include "base/buffer.h"
#include "model/model.h"

typedef struct {
    const gv_model *model;
    uint32_t *rows; /* the candidates, commonest first; none has a zero vector */
    size_t count;
    uint32_t *leaders; /* by row of the model: the row that stands for it, or GV_NO_ID */
    bool fold;
    gv_string_table folded;
    uint32_t *first_rows; /* by folded word */
    gv_buffer scratch;
} gv_analogy_words;

/* Takes the `limit` commonest words, or all for 0. The result needs freeing even after a failure.
 */
bool gv_analogy_words_choose(gv_analogy_words *words, const gv_model *model, size_t limit,
                             bool fold, const gv_cancel *cancel, gv_error *error);

/* The row that stands for `word`, or GV_NO_ID if it is no candidate. */
bool gv_analogy_words_find(gv_analogy_words *words, gv_str word, uint32_t *row,
                           const gv_cancel *cancel, gv_error *error);

void gv_analogy_words_free(gv_analogy_words *words);

#endif
