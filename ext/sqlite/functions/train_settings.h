/* The options of gv_train, which gv_context_pairs takes too, so that it shows the same pairs. */
#ifndef GV_SQLITE_TRAIN_SETTINGS_H
#define GV_SQLITE_TRAIN_SETTINGS_H

#include "sqlite/functions/paired_corpus.h"
#include "training/trainer.h"

enum { GV_NOT_GIVEN = -1 };

typedef struct {
    gv_training_settings training;
    gv_paired_settings input;
    int64_t phrases;
    const char *init, *checkpoint;
    const char *context_vectors;
    int progress;
    const char *on_progress;
} gv_train_settings;

extern const gv_option gv_train_options[];

/* Reads and pairs a corpus, and settles the options that follow its size. */
bool gv_read_for_training(const gv_call *call, int corpus_index, gv_train_settings *settings,
                          gv_paired_corpus *input, gv_error *error);

#endif
