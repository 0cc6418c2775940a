/*
 * Translates the words of one sentence jointly, so that each has one translation in all its
 * triples. Words are the nodes of joint.h, and their translations its options. Each triple is an
 * edge, whose score for a pair of translations is that of its best relation (scoring.h).
 */
#ifndef GV_TRANSFER_TRANSLATE_SENTENCE_H
#define GV_TRANSFER_TRANSLATE_SENTENCE_H

#include "base/row_list.h"
#include "transfer/scoring.h"

typedef struct {
    int64_t sentence;
    gv_str relation;
    int64_t ids[GV_ROLES]; /* two different ones */
    gv_term terms[GV_ROLES];
    bool has_agent;
} gv_sentence_triple;

enum { GV_SENTENCE_ROW_WIDTH = 7 };

/*
 * Adds a row for each word, by id: sentence, id, lemma, translation, target_rel, score, backoff.
 * `target_rel` is that of the first triple in which the word depends, and `score` the sum over the
 * sentence's triples. A word that has several lemmas, as a phrasal verb may, keeps the longest, and
 * only its triples.
 */
bool gv_sentence_translate(const gv_space *space, const gv_sentence_triple *triples, size_t count,
                           gv_scoring scoring, gv_row_list *rows, gv_error *error);

#endif
