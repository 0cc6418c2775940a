/* Translates a corpus line by line, a batch at a time, on several threads. */
#ifndef GV_PHRASES_DECODER_H
#define GV_PHRASES_DECODER_H

#include "phrases/wording.h"

typedef struct {
    gv_rows *table;    /* the columns of pair_list.h */
    gv_rows *capitals; /* word, count; may be NULL */
    gv_rows *corpus;   /* text and, if `numbered`, file and line; each may be NULL */
    bool numbered;
    gv_token_settings tokens;
    const gv_language_model *model;
    gv_folding target_fold;
    bool scores_marks;
    gv_decoding_settings settings;
} gv_decoding;

/*
 * Rows: line, text, score, source_tokens, target_tokens, links. It takes over the row sources, even
 * if it fails. The model and `cancel` must outlive the rows.
 */
gv_rows *gv_decode(const gv_decoding *job, const gv_cancel *cancel, gv_error *error);

#endif
