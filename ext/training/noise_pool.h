/*
 * A thread's negatives. Fetching a random row from memory takes longer than training it with eight
 * targets, so a row that is drawn stays in a ring, and so in the cache, for several laps. It meets
 * other targets on each. Every draw is used equally often, so the noise keeps its distribution.
 */
#ifndef GV_TRAINING_NOISE_POOL_H
#define GV_TRAINING_NOISE_POOL_H

#include "training/noise.h"

/* Powers of two. At 300 dimensions the ring's rows take 150 KB, which a core's own cache holds. */
enum { GV_POOL_SIZE = 128, GV_POOL_LAPS = 8 };

typedef struct {
    const gv_noise *noise;
    uint64_t point; /* as gv_noise_draw takes it */
    uint32_t ring[GV_POOL_SIZE], fresh[GV_NOISE_DRAWS];
    size_t place, lap, fresh_left;
} gv_noise_pool;

void gv_noise_pool_fill(gv_noise_pool *pool, const gv_noise *noise, gv_random *random);

/*
 * Gives the next `count` negatives. Those that have had their laps are replaced: it lists the new
 * ones in `entered`, for the caller to prefetch, and returns how many there are.
 */
size_t gv_noise_pool_take(gv_noise_pool *pool, size_t count, uint32_t *taken, uint32_t *entered);

#endif
