#include "formats/corpus_file.h"

#include "base/utf8.h"
#include "formats/conllu.h"
#include "formats/corpus_kind.h"
#include "formats/json_text.h"
#include "formats/sentence_text.h"

enum { SAMPLE_BYTES = 1 << 16 };

#define AS_TEXT "gv_read_text with the format 'text' gives the lines as they stand"

/* The file's tokens, as gv_conllu_format reads them. */
typedef struct {
    gv_rows rows;
    gv_file *file;
    int64_t sentence_line,
        previous_line; /* where the token's sentence starts, and the one before */
    gv_value token[GV_CONLLU_WIDTH];
    max_align_t state[];
} token_rows;

typedef struct {
    gv_corpus_kind kind;
    json_t *record;
    gv_str rest;  /* the lines of its text that are yet to come */
    bool escaped; /* as wikiextractor escapes < > & */
    gv_buffer unescaped, composed;
    token_rows *tokens; /* which `sentences` owns */
    gv_rows *sentences;
} corpus_state;

static bool next_token(gv_rows *rows, gv_error *error) {
    token_rows *self = (token_rows *)rows;
    gv_file *file = self->file;
    void *state = file->state;
    gv_value *values = file->values;
    int64_t sentence = self->token[GV_CONLLU_SENTENCE].integer;
    file->state = self->state, file->values = self->token, file->row_line = 0;
    bool found = gv_conllu_format.next(file, error);
    file->state = state, file->values = values;
    if (found ? self->token[GV_CONLLU_SENTENCE].integer != sentence : !gv_failed(error))
        self->previous_line = self->sentence_line, self->sentence_line = file->row_line;
    return found;
}

static void close_tokens(gv_rows *rows) {
    gv_conllu_format.end(((token_rows *)rows)->state);
    free(rows);
}

static bool begin_file(gv_file *file, gv_error *error) {
    corpus_state *self = file->state;
    gv_str sample;
    if ((self->kind = (gv_corpus_kind)file->settings.format) == GV_CORPUS_AUTO) {
        if (!gv_line_reader_peek(&file->lines, SAMPLE_BYTES, &sample, error))
            return false;
        self->kind = gv_corpus_kind_of(sample, !file->lines.ended);
    }
    if (self->kind == GV_CORPUS_JSON_DOCUMENT)
        return gv_fail(error, "it is a JSON document; write it with one object a line, as jq -c "
                              "does. " AS_TEXT);
    if (self->kind != GV_CORPUS_CONLLU)
        return true;
    if (!(self->tokens = gv_alloc(1, sizeof *self->tokens + gv_conllu_format.state_size, error)))
        return false;
    self->tokens->rows =
        (gv_rows){.next = next_token, .close = close_tokens, .values = self->tokens->token};
    self->tokens->file = file;
    return (self->sentences = gv_sentence_text_rows(&self->tokens->rows, error)) != NULL;
}

static bool next_sentence(gv_file *file, gv_str *text, gv_error *error) {
    corpus_state *self = file->state;
    if (!gv_rows_next(self->sentences, error))
        return false;
    *text = self->sentences->values[0].bytes;
    file->row_line = self->tokens->previous_line;
    return true;
}

static bool unescape(gv_file *file, gv_str *text, gv_error *error) {
    static const char *const entities[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&", "&"}};
    gv_buffer *plain = &((corpus_state *)file->state)->unescaped;
    plain->size = 0;
    uint64_t step = 0;
    for (const char *sign; (sign = memchr(text->data, '&', text->size));) {
        gv_str before = {text->data, (size_t)(sign - text->data)};
        size_t i = 0;
        while (!gv_str_starts(gv_str_from(*text, before.size), entities[i][0]))
            i++;
        if (!gv_buffer_append(plain, before, error) ||
            !gv_buffer_append(plain, gv_str_of(entities[i][1]), error) ||
            !gv_proceed_at(file->cancel, step++, error))
            return false;
        *text = gv_str_from(*text, before.size + strlen(entities[i][0]));
    }
    if (!gv_buffer_append(plain, *text, error))
        return false;
    *text = gv_buffer_str(plain);
    return true;
}

static bool next_document_line(gv_file *file, gv_str *text, gv_error *error) {
    while (gv_file_next_line(file, text, error)) {
        gv_str trimmed = gv_str_trim(*text);
        if (!gv_opens_document(trimmed) && !gv_str_is(trimmed, "</doc>"))
            return unescape(file, text, error);
    }
    return false;
}

static bool read_record(gv_file *file, gv_error *error) {
    corpus_state *self = file->state;
    gv_str line;
    json_error_t fault;
    do {
        if (!gv_file_next_line(file, &line, error))
            return false;
    } while (gv_is_remark(gv_str_trim(line)));
    json_decref(self->record);
    self->record = gv_try_json(line, JSON_DECODE_INT_AS_REAL, &fault, file->cancel, error);
    if (!self->record)
        return !gv_failed(error) &&
               gv_fail_as(error, GV_BAD_ROW, "not a line of JSON (%s); " AS_TEXT, fault.text);
    json_t *text = json_object_get(self->record, "text");
    if (!json_is_string(text) && !json_is_null(text))
        return gv_fail_as(error, GV_BAD_ROW,
                          "the JSON line has no string named \"text\"; " AS_TEXT);
    self->rest = (gv_str){json_string_value(text), json_string_length(text)};
    self->escaped = json_object_get(self->record, "url") && json_object_get(self->record, "title");
    return true;
}

static bool next_record_line(gv_file *file, gv_str *text, gv_error *error) {
    corpus_state *self = file->state;
    for (uint64_t step = 0; gv_proceed_at(file->cancel, step, error); step++) {
        if (self->rest.size == 0) {
            if (!read_record(file, error))
                return false;
            continue;
        }
        *text = (gv_str){self->rest.data, strcspn(self->rest.data, "\r\n")};
        self->rest = gv_str_from(self->rest, gv_min_size(text->size + 1, self->rest.size));
        if (gv_str_trim(*text).size > 0)
            return (!self->escaped || unescape(file, text, error)) &&
                   gv_utf8_normalize_long(text, &self->composed, file->cancel, error);
    }
    return false;
}

static bool next_row(gv_file *file, gv_error *error) {
    gv_corpus_kind kind = ((corpus_state *)file->state)->kind;
    gv_str text;
    if (!(kind == GV_CORPUS_WIKIEXTRACTOR ? next_document_line
          : kind == GV_CORPUS_JSONL       ? next_record_line
          : kind == GV_CORPUS_CONLLU      ? next_sentence
                                          : gv_file_next_line)(file, &text, error))
        return false;
    file->values[0] = gv_text(text);
    return true;
}

static void end_file(void *state) {
    corpus_state *self = state;
    json_decref(self->record);
    gv_buffer_free(&self->unescaped);
    gv_buffer_free(&self->composed);
    gv_rows_close(self->sentences);
}

const gv_format gv_corpus_format = {.width = 1,
                                    .state_size = sizeof(corpus_state),
                                    .begin = begin_file,
                                    .next = next_row,
                                    .end = end_file};
