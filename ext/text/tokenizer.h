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

#include "text/fold.h"

typedef struct {
    const char *pattern; /* NULL for the default rules; it meets the text after folding */
    int fold;            /* a gv_folding */
    bool skip_long;      /* a token over the limit is passed over and counted, and no error */
} gv_token_settings;

typedef struct gv_tokenizer gv_tokenizer;

/* `cancel` must outlive it. With a pattern, a call that was cancelled may be made again. */
gv_tokenizer *gv_tokenizer_new(const gv_token_settings *settings, const gv_cancel *cancel,
                               gv_error *error);

/* `text` is valid UTF-8, as every row source's is, and must outlive its tokens. */
bool gv_tokenizer_start(gv_tokenizer *tokenizer, gv_str text, gv_error *error);

/* The next token, never empty, valid until the next call. False at the end and on failure. */
bool gv_tokenizer_next(gv_tokenizer *tokenizer, gv_str *token, gv_error *error);

/* How many tokens `skip_long` has passed over, in all its texts. Takes NULL. */
int64_t gv_tokenizer_skipped(const gv_tokenizer *tokenizer);

void gv_tokenizer_free(gv_tokenizer *tokenizer);

#endif
