#include "text/tokenizer.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/limits.h"
#include "text/word_scanner.h"

enum { JIT_STACK_FIRST = 32 << 10, JIT_STACK_MOST = 8 << 20, MATCH_STEPS = 5000000 };

/* A match asks to go on after a thousand steps, or after moving over a million bytes. */
enum { STEP_WORK = 1 << 10, WORK_BETWEEN_ASKS = 1 << 20 };

struct gv_tokenizer {
    gv_folding fold;
    bool skip_long;
    int64_t skipped;
    size_t work, position;   /* of the match: since it last asked, and at its last step */
    gv_error *error;         /* of the call that is matching */
    gv_word_scanner scanner; /* its text and offset serve a pattern too */
    gv_buffer folded;        /* the current token or, with a pattern, the whole text */
    pcre2_code *pattern;
    pcre2_match_data *match;
    pcre2_match_context *limits;
    pcre2_jit_stack *stack;
};

/* PCRE2 calls this at each item of the pattern, since one match can take minutes. */
static int take_step(pcre2_callout_block *step, void *state) {
    gv_tokenizer *self = state;
    size_t from = self->position, to = self->position = step->current_position;
    self->work += STEP_WORK + (to > from ? to - from : 0);
    if (self->work < WORK_BETWEEN_ASKS)
        return 0;
    self->work = 0;
    return gv_proceed(self->scanner.cancel, self->error) ? 0 : PCRE2_ERROR_CALLOUT;
}

static bool compile(gv_tokenizer *self, const char *pattern, gv_error *error) {
    int code;
    PCRE2_SIZE offset;
    self->pattern = pcre2_compile(
        (PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED,
        PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C | PCRE2_AUTO_CALLOUT, &code, &offset, NULL);
    if (!self->pattern) {
        PCRE2_UCHAR reason[128];
        pcre2_get_error_message(code, reason, sizeof reason);
        return gv_fail(error, "option 'pattern' is not a PCRE2 pattern: %s at offset %zu", reason,
                       offset);
    }
    self->match = pcre2_match_data_create(1, NULL);
    self->limits = pcre2_match_context_create(NULL);
    if (!self->match || !self->limits)
        return gv_fail_memory(error);
    pcre2_set_match_limit(self->limits, MATCH_STEPS);
    pcre2_set_callout(self->limits, take_step, self);
    /* Where the host forbids a JIT, the interpreter gives the same matches. */
    if (pcre2_jit_compile(self->pattern, PCRE2_JIT_COMPLETE) == 0) {
        self->stack = pcre2_jit_stack_create(JIT_STACK_FIRST, JIT_STACK_MOST, NULL);
        pcre2_jit_stack_assign(self->limits, NULL, self->stack);
    }
    return true;
}

gv_tokenizer *gv_tokenizer_new(const gv_token_settings *settings, const gv_cancel *cancel,
                               gv_error *error) {
    gv_tokenizer *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->fold = (gv_folding)settings->fold;
    self->skip_long = settings->skip_long;
    self->scanner.cancel = cancel;
    if (!settings->pattern || compile(self, settings->pattern, error))
        return self;
    gv_tokenizer_free(self);
    return NULL;
}

static bool fold(gv_tokenizer *self, gv_str *text, gv_error *error) {
    if (!gv_fold_as(self->fold, *text, &self->folded, self->scanner.cancel, error))
        return false;
    *text = gv_buffer_str(&self->folded);
    return true;
}

bool gv_tokenizer_start(gv_tokenizer *tokenizer, gv_str text, gv_error *error) {
    if (tokenizer->pattern && tokenizer->fold && !fold(tokenizer, &text, error))
        return false;
    tokenizer->scanner = (gv_word_scanner){.text = text, .cancel = tokenizer->scanner.cancel};
    return true;
}

static bool next_match(gv_tokenizer *self, gv_str *token, gv_error *error) {
    self->error = error;
    gv_str text = self->scanner.text;
    if (self->scanner.at >= text.size)
        return false;
    int result = pcre2_match(self->pattern, (PCRE2_SPTR)text.data, text.size, self->scanner.at,
                             PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY, self->match, self->limits);
    if (result == PCRE2_ERROR_NOMATCH || result == PCRE2_ERROR_CALLOUT)
        return false;
    if (result < 0) {
        PCRE2_UCHAR reason[128];
        pcre2_get_error_message(result, reason, sizeof reason);
        return gv_fail(error, "option 'pattern' failed on '%.*s': %s; make it backtrack less",
                       GV_SHOW(gv_str_from(text, self->scanner.at)), reason);
    }
    const PCRE2_SIZE *span = pcre2_get_ovector_pointer(self->match);
    if (span[1] <= span[0] || span[1] <= self->scanner.at)
        return gv_fail(error, "option 'pattern' matched without moving forward; remove its \\K");
    *token = (gv_str){text.data + span[0], span[1] - span[0]};
    self->scanner.at = span[1];
    return true;
}

static inline bool next_word(gv_tokenizer *self, gv_str *token, gv_error *error) {
    return gv_word_scanner_next(&self->scanner, token, error) &&
           (self->scanner.plain || !self->fold || token->size > GV_MAX_WORD_BYTES ||
            fold(self, token, error));
}

bool gv_tokenizer_next(gv_tokenizer *tokenizer, gv_str *token, gv_error *error) {
    while (tokenizer->pattern ? next_match(tokenizer, token, error)
                              : next_word(tokenizer, token, error)) {
        if (token->size <= GV_MAX_WORD_BYTES)
            return true;
        if (!tokenizer->skip_long)
            return gv_fail(error, "the word '%.*s...' has %zu bytes, over the limit of %d (64 KiB)",
                           GV_SHOW(*token), token->size, GV_MAX_WORD_BYTES);
        tokenizer->skipped++;
        if (!gv_proceed(tokenizer->scanner.cancel, error))
            return false;
    }
    return false;
}

int64_t gv_tokenizer_skipped(const gv_tokenizer *tokenizer) {
    return tokenizer ? tokenizer->skipped : 0;
}

void gv_tokenizer_free(gv_tokenizer *tokenizer) {
    if (!tokenizer)
        return;
    gv_buffer_free(&tokenizer->folded);
    pcre2_code_free(tokenizer->pattern);
    pcre2_match_data_free(tokenizer->match);
    pcre2_match_context_free(tokenizer->limits);
    pcre2_jit_stack_free(tokenizer->stack);
    free(tokenizer);
}
