/* Vectors as SQL values: a little-endian float32 BLOB, or a JSON array of numbers. */
#ifndef GV_SQLITE_VECTOR_VALUE_H
#define GV_SQLITE_VECTOR_VALUE_H

#include "sqlite/plumbing/call.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "vectors are stored as they lie in memory");

/* An aligned copy that can be refilled. A zeroed one is empty; free(values) releases it. */
typedef struct {
    float *values;
    size_t dim;
    size_t capacity;
} gv_vector;

/*
 * Refuses an empty vector, too many dimensions, NaN, infinity, and a BLOB of another kind than
 * float32 (vector_lookalikes.h). `dim` is the dimension expected, or 0; the caller checks it.
 */
bool gv_vector_read(gv_value value, size_t dim, gv_vector *vector, gv_error *error);
bool gv_arg_vector(const gv_call *call, int index, size_t dim, gv_vector *vector, gv_error *error);

/* For a BLOB that is known to be float32, as a stored one is. */
bool gv_vector_copy(gv_str bytes, gv_vector *vector, gv_error *error);

static inline gv_value gv_vector_value(const float *values, size_t dim) {
    return gv_blob(values, dim * sizeof *values);
}

#endif
