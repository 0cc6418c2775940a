/* What gv_train starts from: the model that `init` names, and the n-grams that follow from both. */
#ifndef GV_SQLITE_TRAIN_START_H
#define GV_SQLITE_TRAIN_START_H

#include "sqlite/functions/train_settings.h"

/* Zero it first, and free its subwords even after a failure. */
typedef struct {
    const gv_model *words; /* NULL with no `init`; it lasts for the call */
    gv_subwords subwords;
    uint64_t hash;
} gv_init_model;

/* Reads it, and settles the options dim, min_n, max_n and buckets as far as it decides them. */
bool gv_read_init(const gv_call *call, gv_train_settings *settings, gv_init_model *init,
                  gv_error *error);

gv_start gv_start_of(const gv_train_settings *settings, const gv_paired_corpus *input,
                     const gv_init_model *init);

#endif
