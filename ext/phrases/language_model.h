/*
 * Scores words by a backoff model. A state is the longest n-gram that ends the words so far and
 * matters to those that follow, so equal states have equal futures. If `of the red` is not listed,
 *
 *     log p(red | of the) = backoff(of the) + log p(red | the)
 *
 * and `the` is the `suffix` of `of the`. Any number of threads may read a model.
 */
#ifndef GV_PHRASES_LANGUAGE_MODEL_H
#define GV_PHRASES_LANGUAGE_MODEL_H

#include "phrases/marked_text.h"
#include "phrases/ngrams.h"

typedef uint32_t gv_history;

typedef struct {
    uint32_t context, word; /* the empty context marks a free slot */
    float logprob;
    gv_history next;
} gv_ngram_slot;

typedef struct {
    float backoff;
    gv_history suffix; /* the longest listed n-gram that ends this one */
} gv_ngram_link;

typedef struct {
    gv_string_table words;
    gv_ngram_slot *unigrams; /* by word */
    gv_ngram_slot *slots;    /* the longer n-grams, by open addressing */
    size_t slot_count;
    gv_ngram_link *links;  /* by n-gram */
    uint32_t end, unknown; /* words; GV_NO_ID if the model lacks them */
    gv_history start;
    size_t bytes;
} gv_language_model;

/*
 * Takes over the words of `ngrams`, which must be in order, and gives GV_DAMAGED if they are not.
 * The model needs freeing even after a failure.
 */
bool gv_language_model_init(gv_language_model *model, gv_ngrams *ngrams, const gv_cancel *cancel,
                            gv_error *error);

void gv_language_model_free(gv_language_model *model);

static inline gv_ngram_slot *gv_first_slot(const gv_language_model *model, gv_history context,
                                           uint32_t word) {
    uint64_t hash = ((uint64_t)context << 32 | word) * 0x9e3779b97f4a7c15ULL;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9ULL;
    return model->slots + (size_t)(((__uint128_t)hash * model->slot_count) >> 64);
}

/* The n-gram's slot, or else the free one where it would go. */
static inline gv_ngram_slot *gv_find_slot(const gv_language_model *model, gv_history context,
                                          uint32_t word) {
    gv_ngram_slot *slot = gv_first_slot(model, context, word);
    while (slot->context != GV_EMPTY_CONTEXT && (slot->context != context || slot->word != word))
        if (++slot == model->slots + model->slot_count)
            slot = model->slots;
    return slot;
}

/* log10 p(word | *history), for a word of the model. It moves the history on. */
static inline float gv_score_word(const gv_language_model *model, gv_history *history,
                                  uint32_t word) {
    const gv_ngram_slot *slot = &model->unigrams[word];
    float backoff = 0;
    for (gv_history context = *history; context != GV_EMPTY_CONTEXT;
         context = model->links[context].suffix) {
        const gv_ngram_slot *longer = gv_find_slot(model, context, word);
        if (longer->context != GV_EMPTY_CONTEXT) {
            slot = longer;
            break;
        }
        backoff += model->links[context].backoff;
    }
    *history = slot->next;
    return backoff + slot->logprob;
}

/* Of the tokens left in `text`, as a sentence. NaN if one is unknown and the model has no <unk>. */
bool gv_score_sentence(const gv_language_model *model, gv_marked_text *text, double *logprob,
                       gv_error *error);

#endif
