/* The threads' passes over the corpus. */
#ifndef GV_TRAINING_EPOCHS_H
#define GV_TRAINING_EPOCHS_H

#include "training/network.h"

/* The epoch before the first, in which only the contexts learn (warm_start.h). */
enum { GV_WARM_UP = -1 };

/* Set the fields down to `first`, and zero the others. */
typedef struct {
    const gv_pairing *pairing;
    const gv_training_settings *settings;
    const gv_progress *progress;
    const gv_cancel *cancel;
    gv_network *network;
    int64_t first; /* 0 or GV_WARM_UP, from which progress is counted */
    int64_t epoch;
    struct gv_training_worker *workers;
    double next_report;
} gv_epochs;

/* Call it once the matrices hold what training starts from. Free it even after a failure. */
bool gv_epochs_start(gv_epochs *epochs, gv_error *error);

/* Trains one epoch, and adds its pairs and loss to `trained`. */
bool gv_epochs_train(gv_epochs *epochs, int64_t epoch, gv_trained *trained, gv_error *error);

/* Tells `progress` that the epoch has ended. */
bool gv_epochs_report(gv_epochs *epochs, const gv_trained *trained, gv_error *error);

bool gv_refuse_diverged(const gv_epochs *epochs, gv_error *error);

void gv_epochs_free(gv_epochs *epochs);

#endif
