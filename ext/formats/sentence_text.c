#include "formats/sentence_text.h"

#include <inttypes.h>

#include "formats/conllu.h"

typedef struct {
    gv_rows rows;
    gv_rows *tokens;
    bool held;  /* the current token starts the next sentence */
    bool ended; /* there are no more tokens */
    int64_t sentence, last_id;
    gv_buffer words;
    gv_value text;
} sentence_rows;

static gv_conllu_id id_of(const gv_value *id) {
    return id->type == GV_INTEGER ? (gv_conllu_id){GV_ID_WORD, id->integer, id->integer}
           : id->type == GV_REAL  ? (gv_conllu_id){GV_ID_EMPTY_NODE, 0, 0}
                                  : gv_conllu_parse_id(id->bytes);
}

static bool next_sentence(gv_rows *rows, gv_error *error) {
    sentence_rows *self = (sentence_rows *)rows;
    while (!self->ended && (self->held || gv_rows_next(self->tokens, error))) {
        const gv_value *token = self->tokens->values;
        gv_conllu_id id = id_of(&token[GV_CONLLU_ID]);
        if (id.kind != GV_ID_WORD)
            continue;
        if (id.first > 1 && id.first == self->last_id &&
            token[GV_CONLLU_SENTENCE].integer == self->sentence)
            return gv_rows_fail(self->tokens, error,
                                "sentence %" PRId64 " has two words %" PRId64
                                "; give each sentence its own number",
                                self->sentence, id.first);
        /* Ids that start again also end it, as where two files each have a sentence 1. */
        self->held = self->words.size > 0 && (token[GV_CONLLU_SENTENCE].integer != self->sentence ||
                                              id.first <= self->last_id);
        if (self->held)
            break;
        self->sentence = token[GV_CONLLU_SENTENCE].integer, self->last_id = id.first;
        if (!gv_buffer_append(&self->words, gv_str_of(" "), error) ||
            !gv_buffer_append(&self->words, token[GV_CONLLU_FORM].bytes, error))
            return false;
    }
    if (gv_failed(error))
        return false;
    self->ended = !self->held;
    if (self->words.size == 0)
        return false;
    self->text = gv_text(gv_str_from(gv_buffer_str(&self->words), 1));
    self->words.size = 0;
    return true;
}

static void locate_row(const gv_rows *rows, gv_error *error) {
    gv_rows_locate(((const sentence_rows *)rows)->tokens, error);
}

static void close_rows(gv_rows *rows) {
    sentence_rows *self = (sentence_rows *)rows;
    gv_rows_close(self->tokens);
    gv_buffer_free(&self->words);
    free(self);
}

gv_rows *gv_sentence_text_rows(gv_rows *tokens, gv_error *error) {
    sentence_rows *self = tokens ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_rows_close(tokens);
        return NULL;
    }
    self->rows = (gv_rows){
        .next = next_sentence, .locate = locate_row, .close = close_rows, .values = &self->text};
    self->tokens = tokens;
    return &self->rows;
}
