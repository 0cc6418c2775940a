/* The kinds of real number that matrices are saved in. */
#ifndef GV_FORMATS_MATRIX_VALUES_H
#define GV_FORMATS_MATRIX_VALUES_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { GV_FLOAT16, GV_BFLOAT16, GV_FLOAT32, GV_FLOAT64, GV_VALUE_TYPES } gv_value_type;

#define GV_VALUE_TYPE_NAMES "float16, bfloat16, float32 or float64"

static inline size_t gv_value_bytes(gv_value_type type) {
    return type == GV_FLOAT64 ? 8 : type == GV_FLOAT32 ? 4 : 2;
}

/* Converts `count` little-endian values. A float64 that is too large becomes infinite. */
void gv_values_to_floats(gv_value_type type, const char *bytes, size_t count, float *floats);

#endif
