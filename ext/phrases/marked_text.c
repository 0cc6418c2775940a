#include "phrases/marked_text.h"

#include <utf8proc.h>

#include "base/utf8.h"

enum { HYPHEN = 0x2010, NO_BREAK_HYPHEN = 0x2011 };

bool gv_marked_text_init(gv_marked_text *reader, gv_token_settings settings, bool marks,
                         const gv_cancel *cancel, gv_error *error) {
    *reader = (gv_marked_text){.marks = marks, .fold = (gv_folding)settings.fold, .cancel = cancel};
    if (marks)
        settings.fold = GV_FOLD_NONE;
    return (reader->words = gv_tokenizer_new(&settings, cancel, error)) != NULL;
}

static bool look_ahead(gv_marked_text *self, gv_error *error) {
    if (!gv_tokenizer_next(self->words, &self->next_word, error))
        self->next_word = gv_str_from(self->text, self->text.size);
    return !gv_failed(error);
}

bool gv_marked_text_start(gv_marked_text *reader, gv_str text, gv_error *error) {
    reader->text = text.data ? text : gv_str_of("");
    reader->at = 0;
    reader->after_word = false;
    return gv_tokenizer_start(reader->words, reader->text, error) &&
           (!reader->marks || look_ahead(reader, error));
}

static bool is_visible(int32_t c) {
    if (c < 0x80)
        return c > ' ' && c < 0x7F;
    return utf8proc_category(c) < UTF8PROC_CATEGORY_ZS ||
           utf8proc_category(c) > UTF8PROC_CATEGORY_CF;
}

static bool fold(gv_marked_text *self, gv_token *token, gv_error *error) {
    gv_str text = token->folded = token->written;
    size_t plain = 0;
    while (plain < text.size && (unsigned char)text.data[plain] < 0x80 &&
           gv_ascii_lower(text.data[plain]) == text.data[plain])
        plain++;
    if (plain == text.size || self->fold == GV_FOLD_NONE)
        return true;
    if (!gv_fold_as(self->fold, text, &self->folded, NULL, error))
        return false;
    token->folded = gv_buffer_str(&self->folded);
    return true;
}

static bool next_with_marks(gv_marked_text *self, gv_token *token, gv_error *error) {
    size_t gap_end = (size_t)(self->next_word.data - self->text.data);
    while (self->at < gap_end) {
        size_t start = self->at;
        int32_t c = gv_utf8_next(self->text, &self->at);
        bool joins = self->after_word && self->at == gap_end && self->next_word.size > 0 &&
                     (c == '-' || c == HYPHEN || c == NO_BREAK_HYPHEN);
        self->after_word = false;
        if (is_visible(c) && !joins) {
            *token = (gv_token){{self->text.data + start, self->at - start}, .is_mark = true};
            return fold(self, token, error);
        }
        if (!gv_proceed_at(self->cancel, self->steps++, error))
            return false;
    }
    *token = (gv_token){.written = self->next_word};
    self->at = gap_end + token->written.size;
    self->after_word = true;
    return token->written.size > 0 && look_ahead(self, error) && fold(self, token, error);
}

bool gv_marked_text_next(gv_marked_text *reader, gv_token *token, gv_error *error) {
    if (!gv_proceed_at(reader->cancel, reader->steps++, error))
        return false;
    if (reader->marks)
        return next_with_marks(reader, token, error);
    *token = (gv_token){0};
    bool found = gv_tokenizer_next(reader->words, &token->folded, error);
    token->written = token->folded;
    return found;
}

void gv_marked_text_free(gv_marked_text *reader) {
    gv_tokenizer_free(reader->words);
    gv_buffer_free(&reader->folded);
    *reader = (gv_marked_text){0};
}
