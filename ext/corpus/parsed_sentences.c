#include "corpus/parsed_sentences.h"

#include <inttypes.h>

#include "base/limits.h"
#include "formats/conllu.h"

typedef struct {
    gv_tokenizer *tokenizer;
    gv_folding fold;
    const gv_cancel *cancel;
    gv_buffer folded;
    gv_arena text; /* of the sentence */
    gv_parsed_word *words;
    size_t count, capacity;
    int64_t sentence;
} collector;

static bool keep(collector *self, gv_str text, gv_str *kept, gv_error *error) {
    if (text.size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "'%.*s...' has %zu bytes, over the limit of %d (64 KiB)",
                       GV_SHOW(text), text.size, GV_MAX_WORD_BYTES);
    *kept = (gv_str){text.size ? gv_arena_copy(&self->text, text, error) : "", text.size};
    return kept->data != NULL;
}

static bool keep_folded(collector *self, gv_str text, gv_str *kept, gv_error *error) {
    if (self->fold == GV_FOLD_NONE)
        return keep(self, text, kept, error);
    return gv_fold_as(self->fold, text, &self->folded, self->cancel, error) &&
           keep(self, gv_buffer_str(&self->folded), kept, error);
}

static bool keep_word(collector *self, gv_str form, gv_str *word, gv_error *error) {
    gv_str token;
    *word = gv_str_of("");
    if (form.size > 0 && gv_tokenizer_start(self->tokenizer, form, error) &&
        gv_tokenizer_next(self->tokenizer, &token, error) && keep(self, token, word, error) &&
        gv_tokenizer_next(self->tokenizer, &token, error))
        return keep_folded(self, form, word, error);
    return !gv_failed(error);
}

static gv_str field_of(const gv_value *row, int column) {
    gv_str field = gv_str_trim(row[column].bytes);
    return gv_str_is(field, "_") ? gv_str_of("") : field;
}

/* 0 for a range, an empty node and a missing head. R and pandas store whole numbers as reals. */
static int64_t word_id(const gv_value *id) {
    if (id->type == GV_INTEGER)
        return id->integer;
    if (id->type == GV_REAL)
        return id->real >= 1 && id->real < 0x1p53 && id->real == (double)(int64_t)id->real
                   ? (int64_t)id->real
                   : 0;
    gv_conllu_id parsed = id->type == GV_TEXT ? gv_conllu_parse_id(id->bytes) : (gv_conllu_id){0};
    return parsed.kind == GV_ID_WORD ? parsed.first : 0;
}

static bool add_word(collector *self, const gv_value *row, int64_t id, gv_error *error) {
    if (self->count == GV_MAX_SENTENCE_TOKENS)
        return gv_fail(error, "the sentence is over the limit of %d tokens; split it",
                       GV_MAX_SENTENCE_TOKENS);
    gv_parsed_word word = {.id = id, .head_id = word_id(&row[GV_CONLLU_HEAD])};
    gv_str lemma = field_of(row, GV_CONLLU_LEMMA);
    if (!GV_RESERVE(self->words, self->capacity, self->count + 1, error) ||
        !keep_word(self, gv_str_trim(row[GV_CONLLU_FORM].bytes), &word.word, error) ||
        !keep(self, field_of(row, GV_CONLLU_FEATS), &word.feats, error) ||
        !keep(self, field_of(row, GV_CONLLU_DEPREL), &word.relation, error))
        return false;
    word.lemma = word.word;
    if (!gv_is_placeholder_lemma(lemma) && !keep_folded(self, lemma, &word.lemma, error))
        return false;
    self->words[self->count++] = word;
    return true;
}

/* A table may lack some of a sentence's rows, so ids rise but need not be consecutive. */
static size_t place_of(const collector *self, int64_t id) {
    size_t low = 0, high = self->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (self->words[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < self->count && self->words[low].id == id ? low : GV_NO_HEAD;
}

static bool finish(collector *self, gv_sentence_visitor *visit, void *state, gv_error *error) {
    for (size_t i = 0; i < self->count; i++) {
        size_t head = place_of(self, self->words[i].head_id);
        self->words[i].head = head == i ? GV_NO_HEAD : head;
    }
    bool ok = self->count == 0 || visit(state, self->words, self->count, error);
    self->count = 0;
    gv_arena_free(&self->text);
    return ok;
}

static bool read_rows(collector *self, gv_rows *rows, gv_sentence_visitor *visit, void *state,
                      gv_error *error) {
    for (uint64_t step = 0; gv_proceed_at(self->cancel, step, error) && gv_rows_next(rows, error);
         step++) {
        int64_t id = word_id(&rows->values[GV_CONLLU_ID]);
        int64_t sentence = rows->values[GV_CONLLU_SENTENCE].integer;
        int64_t last_id = self->count ? self->words[self->count - 1].id : 0;
        if (id < 1)
            continue;
        if (id > 1 && id == last_id && sentence == self->sentence)
            return gv_rows_fail(rows, error,
                                "sentence %" PRId64 " has two words %" PRId64
                                "; give each sentence its own number",
                                sentence, id);
        /* Ids that start again also end it, as where two files each have a sentence 1. */
        if ((sentence != self->sentence || id <= last_id) && !finish(self, visit, state, error))
            return false;
        self->sentence = sentence;
        if (!add_word(self, rows->values, id, error)) {
            gv_rows_locate(rows, error);
            return false;
        }
    }
    return !gv_failed(error) && finish(self, visit, state, error);
}

bool gv_parsed_sentences_each(gv_rows *rows, const gv_token_settings *tokens,
                              gv_sentence_visitor *visit, void *state, int64_t *skipped,
                              const gv_cancel *cancel, gv_error *error) {
    if (!rows)
        return false;
    collector self = {.tokenizer = gv_tokenizer_new(tokens, cancel, error),
                      .fold = (gv_folding)tokens->fold,
                      .cancel = cancel};
    bool ok = self.tokenizer && read_rows(&self, rows, visit, state, error);
    *skipped += rows->skipped + gv_tokenizer_skipped(self.tokenizer);
    gv_rows_close(rows);
    gv_tokenizer_free(self.tokenizer);
    gv_buffer_free(&self.folded);
    gv_arena_free(&self.text);
    free(self.words);
    return ok;
}
