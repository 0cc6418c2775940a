/*
 * Builds a bilingual space, and hands over the rows of space_format.h. The counts are arranged by
 * word and paired into dimensions (contexts.h), and then weighed (weights.h): first each word's
 * vector, and then the partners from which its preferences are summed at the time of a question
 * (senses.h).
 */
#ifndef GV_TRANSFER_SPACE_BUILD_H
#define GV_TRANSFER_SPACE_BUILD_H

#include "base/json.h"
#include "transfer/weights.h"

typedef struct {
    gv_association_measure measure;
    int64_t min_count; /* the triples that a word must be in to have a vector or make a context */
    size_t most_dimensions; /* of one word */
    double smoothing;       /* as in the header */
} gv_space_recipe;

typedef enum { GV_PRESET_PPMI, GV_PRESET_PAPER } gv_space_preset;
#define GV_SPACE_PRESET_NAMES "ppmi|paper"

gv_space_recipe gv_space_recipe_of(gv_space_preset preset);

typedef struct {
    void *state;
    bool (*add)(void *state, gv_space_part part, const gv_value *row, size_t width,
                gv_error *error);
} gv_space_sink;

/* `input` is closed. Adds members to the open object `report`. */
bool gv_space_build(const gv_space_input *input, const gv_space_recipe *recipe,
                    const gv_space_sink *sink, gv_json *report, const gv_cancel *cancel,
                    gv_error *error);

#endif
