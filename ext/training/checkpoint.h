/*
 * The state of training between two epochs, in a file that is replaced whole or not at all. An
 * epoch depends on nothing but the vectors that it starts from, so they are all the state there is.
 *
 *     header      magic, the inputs' fingerprint, epochs done, pairs trained, a hash of those
 *     losses      a double for each epoch done
 *     vectors     the words' own, the contexts' and the n-grams': float32, row after row
 *     hash        of everything before it
 *
 * Numbers are in the machine's byte order. The sizes follow from the inputs, so none is read.
 */
#ifndef GV_TRAINING_CHECKPOINT_H
#define GV_TRAINING_CHECKPOINT_H

#include "training/trainer.h"

typedef struct {
    const char *path;
    uint64_t fingerprint;
    int64_t epochs; /* that the run is to have */
    gv_trained *trained;
    const gv_cancel *cancel;
} gv_checkpoint;

/*
 * Reads the file into `trained`, and sets `resumed` to the epochs done. If there is no file, it
 * checks that one can be written. It never changes one.
 */
bool gv_checkpoint_resume(const gv_checkpoint *checkpoint, gv_error *error);

bool gv_checkpoint_save(const gv_checkpoint *checkpoint, int64_t epochs_done, gv_error *error);

/* Of all that decides the vectors, which leaves out the threads. */
uint64_t gv_training_fingerprint(const gv_pairing *pairing, const gv_training_settings *settings,
                                 const gv_start *start, const gv_trained *trained);

#endif
