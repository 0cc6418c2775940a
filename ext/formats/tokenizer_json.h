/*
 * The words among a tokenizer's tokens: those that can start a word, without the mark that says so.
 *
 *     SentencePiece (Llama, XLM-R)   ▁città is città; città is a piece inside a word
 *     byte-level BPE (GPT-2, Qwen)   ĠcittÃł is città: each character stands for one byte
 *     WordPiece (BERT)               città is città; ##tà is a piece
 *     BPE with a suffix (XLM, CLIP)  città</w> is città
 */
#ifndef GV_FORMATS_TOKENIZER_JSON_H
#define GV_FORMATS_TOKENIZER_JSON_H

#include "formats/matrix_words.h"

/* Reads Hugging Face's tokenizer.json, an object of each token's row, or a list of words. */
bool gv_read_tokenizer_json(gv_matrix_words *words, gv_line_reader *reader, gv_error *error);

#endif
