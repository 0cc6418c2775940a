/*
 * BLOBs that would read as float32 and give wrong numbers: SQLite's JSONB, float64 and float16.
 *
 * With a dimension to expect, the size tells: 2,400 bytes for 300 dimensions are float64. Without,
 * the values must. In float64 every other float32 is the tail of a mantissa, so it is of any size
 * at all; in float16 the tail of each float32 is a plausible number too. A BLOB is refused only for
 * a pattern that float32 data does not have, so short or round ones pass: float64's 0.5, -1 is also
 * float32's 0, 1.75, 0, -1.875.
 */
#ifndef GV_SQLITE_VECTOR_LOOKALIKES_H
#define GV_SQLITE_VECTOR_LOOKALIKES_H

#include "base/error.h"
#include "base/str.h"

/* `dim` is the dimension expected, or 0. */
bool gv_refuse_lookalikes(gv_str bytes, size_t dim, gv_error *error);

#endif
