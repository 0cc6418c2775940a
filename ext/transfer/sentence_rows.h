/* Translates a table of triples, sentence by sentence. */
#ifndef GV_TRANSFER_SENTENCE_ROWS_H
#define GV_TRANSFER_SENTENCE_ROWS_H

#include "transfer/translate_sentence.h"

/*
 * Reads and closes `triples`, whose rows may come in any order: sentence, rel, has_agent, and then
 * the id, lemma and part of speech of the head and of the dependent. Gives the rows of
 * translate_sentence.h by sentence, translating each as it is reached, so what `space` points to
 * must outlive them.
 */
gv_rows *gv_sentences_translate(const gv_space *space, gv_rows *triples, gv_scoring scoring,
                                gv_error *error);

#endif
