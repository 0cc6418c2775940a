/* A treebank's sentences, with its forms as a corpus of text would have them. */
#ifndef GV_CORPUS_PARSED_SENTENCES_H
#define GV_CORPUS_PARSED_SENTENCES_H

#include "base/rows.h"
#include "text/tokenizer.h"

#define GV_NO_HEAD SIZE_MAX

typedef struct {
    gv_str word;  /* the form's token, or the whole form if it has several; empty for punctuation */
    gv_str lemma; /* folded like it; the word itself where the treebank has none */
    gv_str feats, relation; /* empty for `_` */
    int64_t id, head_id;
    size_t head; /* its place in the sentence, or GV_NO_HEAD */
} gv_parsed_word;

typedef bool gv_sentence_visitor(void *state, const gv_parsed_word *words, size_t count,
                                 gv_error *error);

/*
 * Reads and closes `rows`, which have the columns of formats/conllu.h, with a sentence's words in
 * order. It adds what on_error passed over to `*skipped`.
 */
bool gv_parsed_sentences_each(gv_rows *rows, const gv_token_settings *tokens,
                              gv_sentence_visitor *visit, void *state, int64_t *skipped,
                              const gv_cancel *cancel, gv_error *error);

#endif
