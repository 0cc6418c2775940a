/*
 * Splits text into tokens, by the default rules of word_scanner.h or by a PCRE2 pattern. A
 * tokenizer holds its place in one text, so each thread needs its own.
 *
 *     if (gv_tokenizer_start(tokenizer, text, error))
 *         while (gv_tokenizer_next(tokenizer, &token, error))
 *             use(token);
 */
#ifndef GV_TEXT_TOKENIZER_H
#define GV_TEXT_TOKENIZER_H

#include "base/error.h"
#include "base/str.h"

typedef struct {
    const char *pattern; /* NULL for the default rules; it meets the text after folding */
    bool fold;
} gv_token_settings;

typedef struct gv_tokenizer gv_tokenizer;

gv_tokenizer *gv_tokenizer_new(const gv_token_settings *settings, gv_error *error);

/* `text` is valid UTF-8, as every row source's is, and must outlive its tokens. */
bool gv_tokenizer_start(gv_tokenizer *tokenizer, gv_str text, gv_error *error);

/* The next token, never empty, valid until the next call. False at the end and on failure. */
bool gv_tokenizer_next(gv_tokenizer *tokenizer, gv_str *token, gv_error *error);

void gv_tokenizer_free(gv_tokenizer *tokenizer);

#endif
