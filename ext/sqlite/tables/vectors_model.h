/* A gv_vectors table as functions read it: one word at a time, or whole. */
#ifndef GV_SQLITE_TABLES_VECTORS_MODEL_H
#define GV_SQLITE_TABLES_VECTORS_MODEL_H

#include "model/model.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/vector_value.h"
#include "sqlite/tables/vectors.h"

/* The whole table of a handle, from the connection's cache. */
const gv_model *gv_vectors_model(gv_stored *table, gv_error *error);

/* The same, for the table that an argument names. */
const gv_model *gv_arg_model(const gv_call *call, int index, gv_error *error);

/* The whole table if the cache has it, and otherwise NULL. */
const gv_model *gv_vectors_loaded(gv_stored *table);

/* Adds to `words` the table's own spelling of `word`, if it has one, without loading the table. */
bool gv_vectors_add_word(gv_stored *table, gv_str word, gv_string_table *words, gv_error *error);

/* A word's vector, which lasts for the call. Zero it first, and free `copy.values` afterwards. */
typedef struct {
    const float *values; /* in the loaded model or in `copy`; NULL if the word is unknown */
    size_t dim;
    gv_vector copy;
} gv_word_vector;

/*
 * Finds the word that gv_model_find would, or else composes it from the model's n-grams. This reads
 * single rows, and loads the table only once a statement has read a good part of it that way.
 */
bool gv_vectors_look_up(gv_stored *table, gv_str word, gv_word_vector *found, gv_error *error);

#endif
