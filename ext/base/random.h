/* Seeded random numbers (Steele, Lea and Flood's SplitMix64), the same on every machine. */
#ifndef GV_BASE_RANDOM_H
#define GV_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} gv_random;

static inline uint64_t gv_random_next(gv_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
}

/* One of the independent streams of a seed: use one for each task, not each thread. */
static inline gv_random gv_random_stream(uint64_t seed, uint64_t stream) {
    gv_random random = {seed};
    random.state = gv_random_next(&random) ^ stream;
    return (gv_random){gv_random_next(&random)};
}

/* Uniform in [0, bound). */
static inline uint64_t gv_random_below(gv_random *random, uint64_t bound) {
    return (uint64_t)(((__uint128_t)gv_random_next(random) * bound) >> 64);
}

/* Uniform in [0, 1). */
static inline double gv_random_unit(gv_random *random) {
    return (double)(gv_random_next(random) >> 11) * 0x1p-53;
}

#endif
