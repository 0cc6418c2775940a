/*
 * Skip-gram and CBOW with negative sampling, on threads that share the vectors with no lock
 * (Hogwild). A task's pages, random numbers and rate follow from its number, so threads share no
 * counter either.
 *
 *     network, subword_bags     the matrices, made once
 *     warm_start, checkpoint    what they may start from
 *     epochs, schedule          the passes over the corpus, cut into tasks
 *     token_run                 one task's tokens, rewritten and subsampled
 *     skipgram, cbow            from those to batches
 *     batcher, noise_pool       from a batch to the kernel's steps, with negatives
 *     word_rows, replica        one thread's view of the matrices
 */
#ifndef GV_TRAINING_TRAINER_H
#define GV_TRAINING_TRAINER_H

#include "corpus/pairing.h"
#include "model/model.h"
#include "model/subwords.h"

typedef enum { GV_SKIPGRAM, GV_CBOW } gv_architecture;
#define GV_ARCHITECTURE_NAMES "skipgram|cbow"

/* What CBOW does with the words, whose vectors are the model. The caller settles `auto`. */
typedef enum { GV_AUTO_SIDE, GV_AVERAGED_SIDE, GV_PREDICTED_SIDE } gv_cbow_side;
#define GV_CBOW_SIDE_NAMES "auto|averaged|predicted"

typedef struct {
    int architecture;              /* a gv_architecture */
    int cbow_side;                 /* a gv_cbow_side */
    int64_t min_n, max_n, buckets; /* max_n is 0 for no n-grams */
    int64_t dim;
    int64_t negative;
    int64_t epochs;
    double alpha;
    bool shuffle;
    int64_t threads;
} gv_training_settings;

static inline gv_subword_scheme gv_scheme_of(const gv_training_settings *settings) {
    return (gv_subword_scheme){(uint32_t)settings->min_n, (uint32_t)settings->max_n,
                               (uint32_t)settings->buckets};
}

typedef struct {
    const gv_model *words;       /* the model to go on from, or NULL */
    const gv_subwords *subwords; /* its n-grams, with no maps left to apply; may be empty */
    int folding;                 /* that the corpus's words have had */
    const char *checkpoint;      /* may be NULL */
    uint64_t input_hash;         /* of the corpus, its maps and `words` */
} gv_start;

/* Told on the caller's thread, a few times a second and after each epoch. False stops training. */
typedef struct {
    /* Tokens over all epochs, and the mean loss of a pair in this epoch, or NaN if it had none. */
    bool (*tell)(void *state, int64_t done, int64_t total, double loss, gv_error *error);
    void *state;
} gv_progress;

typedef struct {
    gv_model words, contexts;
    gv_subwords subwords;
    int64_t new_words;  /* that the model to go on from lacked */
    int64_t resumed;    /* the epochs that a checkpoint held */
    int64_t pairs;      /* over all epochs */
    double *losses;     /* the mean loss of a prediction, by epoch */
    double mean_cosine; /* between distinct words */
    const char *kernel;
} gv_trained;

/* Fails if nothing pairs or training diverges. `trained` needs freeing even then. */
bool gv_train(const gv_pairing *pairing, const gv_training_settings *settings,
              const gv_start *start, const gv_progress *progress, const gv_cancel *cancel,
              gv_trained *trained, gv_error *error);

void gv_trained_free(gv_trained *trained);

#endif
