/*
 * Skip-gram with negative sampling, on threads that share the vectors with no lock (Hogwild). A
 * task's pages, random numbers and rate follow from its number, so threads share no counter either.
 */
#ifndef GV_TRAINING_TRAINER_H
#define GV_TRAINING_TRAINER_H

#include "corpus/pairing.h"
#include "model/model.h"

typedef struct {
    int64_t dim;
    int64_t negative;
    int64_t epochs;
    double alpha;
    bool shuffle;
    int64_t threads;
} gv_training_settings;

/* Told on the caller's thread, a few times a second and after each epoch. False stops training. */
typedef struct {
    /* Tokens over all epochs, and the mean loss of a pair in this epoch, or NaN if it had none. */
    bool (*tell)(void *state, int64_t done, int64_t total, double loss, gv_error *error);
    void *state;
} gv_progress;

typedef struct {
    gv_model words, contexts;
    int64_t pairs;      /* over all epochs */
    double *losses;     /* the mean loss of a pair, by epoch */
    double mean_cosine; /* between distinct words */
    const char *kernel;
} gv_trained;

/* Fails if nothing pairs or training diverges. `trained` needs freeing even then. */
bool gv_train(const gv_pairing *pairing, const gv_training_settings *settings,
              const gv_progress *progress, const gv_cancel *cancel, gv_trained *trained,
              gv_error *error);

void gv_trained_free(gv_trained *trained);

#endif
