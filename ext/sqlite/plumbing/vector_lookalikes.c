#include "sqlite/plumbing/vector_lookalikes.h"

#include <math.h>
#include <stdint.h>

/* Element types, from sqlite.org/jsonb.html. */
enum { JSONB_INTEGER = 3, JSONB_LAST_NUMBER = 6, JSONB_ARRAY = 11, JSONB_LARGEST_INLINE_SIZE = 11 };

/* Takes one element off `rest`, and gives its type, or -1 if there is none. */
static int take_jsonb(gv_str *rest, gv_str *payload) {
    const unsigned char *bytes = (const unsigned char *)rest->data;
    uint64_t size = bytes[0] >> 4;
    size_t header = 1;
    if (size > JSONB_LARGEST_INLINE_SIZE) {
        header += (size_t)1 << (size - JSONB_LARGEST_INLINE_SIZE - 1);
        size = 0;
        for (size_t i = 1; i < header && i < rest->size; i++)
            size = size << 8 | bytes[i];
    }
    if (header > rest->size || size > rest->size - header)
        return -1;
    *payload = (gv_str){rest->data + header, size};
    *rest = gv_str_from(*rest, header + size);
    return bytes[0] & 0xF;
}

static bool is_numeral(gv_str text) {
    for (size_t i = 0; i < text.size; i++)
        if (!gv_str_contains(gv_str_of("0123456789+-.eE"), text.data[i]))
            return false;
    return text.size > 0;
}

/* Four bytes can fit by chance; eight do for about one vector in 10^10. */
static bool is_jsonb_array(gv_str bytes) {
    gv_str items, number;
    if (bytes.size <= sizeof(float) || take_jsonb(&bytes, &items) != JSONB_ARRAY || bytes.size > 0)
        return false;
    while (items.size > 0) {
        int type = take_jsonb(&items, &number);
        if (type < JSONB_INTEGER || type > JSONB_LAST_NUMBER || !is_numeral(number))
            return false;
    }
    return true;
}

/* No embedding has values both this large and this small, yet a third of all tails are each. */
#define HUGE_TAIL 0x1p40F
#define TINY_TAIL 0x1p-40F

/* Doubles in this range read as float32 between 0.1 and 16, whatever their size. */
#define LEAST_DOUBLE 0x1p-32
#define MOST_DOUBLE 0x1p24

enum { FEWEST_DOUBLES = 4 };

static bool looks_like_float64(gv_str bytes) {
    if (bytes.size % sizeof(double) != 0 || bytes.size < FEWEST_DOUBLES * sizeof(double))
        return false;
    bool huge = false, tiny = false;
    for (size_t at = 0; at < bytes.size; at += sizeof(double)) {
        double whole;
        float tail;
        memcpy(&whole, bytes.data + at, sizeof whole);
        memcpy(&tail, bytes.data + at, sizeof tail);
        if (whole != 0 && !(fabs(whole) > LEAST_DOUBLE && fabs(whole) < MOST_DOUBLE))
            return false;
        huge |= !(fabsf(tail) < HUGE_TAIL);
        tiny |= tail != 0 && fabsf(tail) < TINY_TAIL;
    }
    return huge && tiny;
}

/*
 * A float32's tail reads as a float16 below 16 with a chance of 19 in 32, so 24 in a row are three
 * in a million. The float32 exponents must also be scattered, as float16's are, eight to an octave;
 * and most tails must be full, unlike those of round numbers.
 */
enum { FEWEST_HALF_PAIRS = 24, LARGEST_HALF_EXPONENT = 18, FEWEST_EXPONENTS = 14 };

static bool looks_like_float16(gv_str bytes) {
    size_t count = bytes.size / sizeof(float), full = 0, exponents = 0;
    if (count < FEWEST_HALF_PAIRS)
        return false;
    uint64_t seen[4] = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, bytes.data + i * sizeof bits, sizeof bits);
        if ((bits >> 10 & 31) > LARGEST_HALF_EXPONENT || (bits >> 26 & 31) > LARGEST_HALF_EXPONENT)
            return false;
        uint32_t exponent = bits >> 23 & 255;
        exponents += !(seen[exponent / 64] >> exponent % 64 & 1);
        seen[exponent / 64] |= (uint64_t)1 << exponent % 64;
        full += (bits & 0x3FF) != 0;
    }
    return exponents >= FEWEST_EXPONENTS && full > count / 2;
}

#define ADVICE "convert it to float32, as numpy's astype('<f4') does"

bool gv_refuse_lookalikes(gv_str bytes, size_t dim, gv_error *error) {
    if (is_jsonb_array(bytes))
        return gv_fail(error, "the BLOB is JSONB, not float32; pass it through json()");
    if (dim > 0 && (bytes.size == dim * sizeof(double) || bytes.size == dim * sizeof(uint16_t)))
        return gv_fail(error,
                       "the BLOB has %zu bytes, but %zu dimensions take %zu; if it is %s, " ADVICE,
                       bytes.size, dim, dim * sizeof(float),
                       bytes.size > dim * sizeof(float) ? "float64" : "float16");
    if (dim > 0 && bytes.size == dim * sizeof(float))
        return true;
    const char *kind = looks_like_float64(bytes)   ? "float64"
                       : looks_like_float16(bytes) ? "float16"
                                                   : NULL;
    return !kind || gv_fail(error, "the BLOB holds %s numbers; " ADVICE, kind);
}
