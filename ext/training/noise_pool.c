#include "training/noise_pool.h"

static uint32_t draw(gv_noise_pool *pool) {
    if (pool->fresh_left == 0) {
        gv_noise_draw(pool->noise, &pool->point, pool->fresh);
        pool->fresh_left = GV_NOISE_DRAWS;
    }
    return pool->fresh[--pool->fresh_left];
}

void gv_noise_pool_fill(gv_noise_pool *pool, const gv_noise *noise, gv_random *random) {
    *pool = (gv_noise_pool){.noise = noise, .point = gv_random_next(random)};
    for (size_t place = 0; place < GV_POOL_SIZE; place++)
        pool->ring[place] = draw(pool);
}

size_t gv_noise_pool_take(gv_noise_pool *pool, size_t count, uint32_t *taken, uint32_t *entered) {
    size_t replaced = 0;
    while (count > 0) {
        size_t first = pool->place, run = gv_min_size(count, GV_POOL_SIZE - first);
        memcpy(taken, pool->ring + first, run * sizeof *taken);
        /* The places take turns to be replaced, so that each step has a few rows to fetch. */
        size_t due = first + ((pool->lap - first) & (GV_POOL_LAPS - 1));
        for (; due < first + run; due += GV_POOL_LAPS)
            entered[replaced++] = pool->ring[due] = draw(pool);
        pool->place = (first + run) & (GV_POOL_SIZE - 1);
        pool->lap += pool->place == 0;
        taken += run;
        count -= run;
    }
    return replaced;
}
