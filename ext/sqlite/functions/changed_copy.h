/*
 * What the writers that take gender out of a finished model share. Each changes a copy in memory,
 * so `out` may be `model` itself.
 */
#ifndef GV_SQLITE_FUNCTIONS_CHANGED_COPY_H
#define GV_SQLITE_FUNCTIONS_CHANGED_COPY_H

#include "linalg/affine.h"
#include "model/model.h"
#include "model/subwords.h"
#include "sqlite/plumbing/call.h"

typedef struct {
    const gv_call *call;
    gv_model model; /* the copy */
    gv_json report; /* an open object */
    gv_subwords subwords;
    gv_affine map; /* for gv_transform */
    uint64_t input_hash;
} gv_removal;

typedef bool gv_removal_method(gv_removal *work, const void *settings, gv_error *error);

/* Arguments 0 and 1 of the call are `out` and `model`. */
bool gv_write_changed_copy(const gv_call *call, gv_removal_method *change, const void *settings,
                           gv_error *error);

#endif
