#include "formats/matrix_values.h"

#include <stdint.h>
#include <string.h>

static float float_of(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint32_t two_bytes(const char *bytes, size_t i) {
    uint16_t bits;
    memcpy(&bits, bytes + i * sizeof bits, sizeof bits);
    return bits;
}

/* A sign, 5 bits of exponent and 10 of fraction. */
static float from_float16(uint32_t bits) {
    enum {
        EXPONENT = 0x7C00,
        SHIFT = 23 - 10,
        BIAS = (127 - 15) << 23,
        FLOAT_EXPONENT = 0xFF << 23
    };
    uint32_t size = bits & 0x7FFF, exponent = bits & EXPONENT;
    float value = exponent == 0          ? (float)size * 0x1p-24f
                  : exponent == EXPONENT ? float_of(size << SHIFT | FLOAT_EXPONENT)
                                         : float_of((size << SHIFT) + BIAS);
    return bits > size ? -value : value;
}

void gv_values_to_floats(gv_value_type type, const char *bytes, size_t count, float *floats) {
    if (type == GV_FLOAT32)
        memcpy(floats, bytes, count * sizeof *floats);
    for (size_t i = 0; type == GV_FLOAT16 && i < count; i++)
        floats[i] = from_float16(two_bytes(bytes, i));
    for (size_t i = 0; type == GV_BFLOAT16 && i < count; i++)
        floats[i] = float_of(two_bytes(bytes, i) << 16);
    for (size_t i = 0; type == GV_FLOAT64 && i < count; i++) {
        double wide;
        memcpy(&wide, bytes + i * sizeof wide, sizeof wide);
        floats[i] = (float)wide;
    }
}
