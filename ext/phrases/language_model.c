#include "phrases/language_model.h"

#include <math.h>

enum { PREFETCH_DISTANCE = 16 };

/* Also sees to it that every chain of contexts, and so of suffixes, ends within the order. */
static bool check_order(const gv_ngrams *ngrams, gv_error *error) {
    size_t words = ngrams->words.count;
    bool ok = ngrams->count > words && words > 0;
    size_t length = 1, first_of_length = 1;
    for (size_t id = 1; ok && id < ngrams->count; id++) {
        gv_ngram at = ngrams->items[id];
        if (at.context >= first_of_length)
            length++, first_of_length = id;
        ok = isfinite(at.logprob) && isfinite(at.backoff) && length <= ngrams->order &&
             (id <= words ? gv_ngram_key(at) == id - 1
                          : at.word < words && at.context < id &&
                                gv_ngram_key(at) > gv_ngram_key(ngrams->items[id - 1]));
    }
    return ok || gv_fail_as(error, GV_DAMAGED, "its n-grams are out of order or out of range");
}

static gv_ngram_slot *slot_of(const gv_language_model *model, gv_ngram ngram) {
    return ngram.context == GV_EMPTY_CONTEXT ? &model->unigrams[ngram.word]
                                             : gv_find_slot(model, ngram.context, ngram.word);
}

/* While this runs, each slot leads to its own n-gram, so scoring a word finds the suffix. */
static bool link_ngrams(gv_language_model *model, const gv_ngrams *ngrams, const gv_cancel *cancel,
                        gv_error *error) {
    for (uint32_t id = 1; id < ngrams->count; id++) {
        gv_ngram at = ngrams->items[id];
        gv_ngram soon = ngrams->items[gv_min_size(id + PREFETCH_DISTANCE, ngrams->count - 1)];
        __builtin_prefetch(gv_first_slot(model, soon.context, soon.word));
        __builtin_prefetch(gv_first_slot(model, model->links[soon.context].suffix, soon.word));
        gv_history suffix = model->links[at.context].suffix;
        if (at.context != GV_EMPTY_CONTEXT)
            gv_score_word(model, &suffix, at.word);
        model->links[id] = (gv_ngram_link){at.backoff, suffix};
        *slot_of(model, at) = (gv_ngram_slot){at.context, at.word, at.logprob, id};
        if (!gv_proceed_at(cancel, id, error))
            return false;
    }
    return true;
}

/* An n-gram that is the context of none and has no backoff has the future of its suffix. */
static bool shorten_histories(gv_language_model *model, const gv_ngrams *ngrams,
                              const gv_cancel *cancel, gv_error *error) {
    gv_history *shortest = gv_alloc(ngrams->count, sizeof *shortest, error);
    bool ok = shortest != NULL;
    for (size_t id = 1; ok && id < ngrams->count; id++)
        shortest[ngrams->items[id].context] = ngrams->items[id].context;
    for (uint32_t id = 1; ok && id < ngrams->count; id++) {
        if (shortest[id] != id)
            shortest[id] = model->links[id].backoff != 0 ? id : shortest[model->links[id].suffix];
        ok = gv_proceed_at(cancel, id, error);
    }
    for (size_t at = 0; ok && at < model->words.count + model->slot_count; at++) {
        model->unigrams[at].next = shortest[model->unigrams[at].next];
        ok = gv_proceed_at(cancel, at, error);
    }
    free(shortest);
    return ok;
}

static uint32_t word_named(const gv_language_model *model, const char *name) {
    return gv_string_table_find(&model->words, gv_str_of(name));
}

bool gv_language_model_init(gv_language_model *model, gv_ngrams *ngrams, const gv_cancel *cancel,
                            gv_error *error) {
    *model = (gv_language_model){0};
    if (!check_order(ngrams, error))
        return false;
    size_t words = ngrams->words.count;
    model->words = ngrams->words;
    ngrams->words = (gv_string_table){0};
    model->slot_count = 2 * (ngrams->count - words); /* most look-ups miss, and must end soon */
    if (!(model->unigrams =
              gv_alloc_aligned(words + model->slot_count, sizeof(gv_ngram_slot), error)) ||
        !(model->links = gv_alloc_aligned(ngrams->count, sizeof *model->links, error)))
        return false;
    model->slots = model->unigrams + words;
    model->bytes = (words + model->slot_count) * sizeof(gv_ngram_slot) +
                   ngrams->count * sizeof *model->links + gv_string_table_bytes(&model->words);
    if (!link_ngrams(model, ngrams, cancel, error) ||
        !shorten_histories(model, ngrams, cancel, error))
        return false;
    uint32_t start = word_named(model, GV_SENTENCE_START);
    model->start = start == GV_NO_ID ? GV_EMPTY_CONTEXT : model->unigrams[start].next;
    model->end = word_named(model, GV_SENTENCE_END);
    if ((model->unknown = word_named(model, GV_UNKNOWN_WORD)) == GV_NO_ID)
        model->unknown = word_named(model, "<UNK>");
    return true;
}

void gv_language_model_free(gv_language_model *model) {
    gv_string_table_free(&model->words);
    free(model->unigrams);
    free(model->links);
    *model = (gv_language_model){0};
}

bool gv_score_sentence(const gv_language_model *model, gv_marked_text *text, double *logprob,
                       gv_error *error) {
    gv_history history = model->start;
    gv_token token;
    *logprob = 0;
    while (gv_marked_text_next(text, &token, error)) {
        uint32_t word;
        if (gv_str_is(token.folded, GV_SENTENCE_START) || gv_str_is(token.folded, GV_SENTENCE_END))
            continue;
        if (!gv_find_word(&model->words, token.folded, &word, error))
            return false;
        word = word == GV_NO_ID ? model->unknown : word;
        *logprob += word == GV_NO_ID ? NAN : gv_score_word(model, &history, word);
    }
    if (model->end != GV_NO_ID)
        *logprob += gv_score_word(model, &history, model->end);
    return !gv_failed(error);
}
