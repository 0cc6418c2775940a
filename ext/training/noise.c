#include "training/noise.h"

#include <math.h>

#define NOISE_POWER 0.75
#define GOLDEN_STEP 0x9e3779b97f4a7c15ULL /* 2^64 over the golden ratio */

double gv_noise_weight(const gv_ranked_words *contexts, size_t row) {
    return pow((double)gv_ranked_count(contexts, row), NOISE_POWER);
}

/*
 * The rows are in falling order of weight, so the light ones are at the end. Each takes what fills
 * its slot from the heaviest row left, which once light itself takes from the next.
 */
bool gv_noise_init(gv_noise *noise, const gv_ranked_words *contexts, gv_error *error) {
    size_t count = contexts->count;
    *noise = (gv_noise){gv_alloc_aligned(count, sizeof *noise->slots, error), count, 0};
    if (!noise->slots || count == 0)
        return noise->slots != NULL;
    for (size_t row = 0; row < count; row++)
        noise->total_weight += gv_noise_weight(contexts, row);

    double scale = (double)count / noise->total_weight, left = gv_noise_weight(contexts, 0) * scale;
    uint32_t heavy = 0, light = (uint32_t)count - 1;
    while (heavy < light) {
        bool spent = left < 1;
        uint32_t row = spent ? heavy++ : light--;
        double own = spent ? left : gv_noise_weight(contexts, row) * scale;
        noise->slots[row] = (gv_noise_slot){(uint32_t)(fmin(fmax(own, 0), 1) * UINT32_MAX), heavy};
        left = (spent ? gv_noise_weight(contexts, heavy) * scale : left) - (1 - own);
    }
    noise->slots[heavy] = (gv_noise_slot){UINT32_MAX, heavy};
    return true;
}

void gv_noise_draw(const gv_noise *noise, uint64_t *point, uint32_t rows[GV_NOISE_DRAWS]) {
    uint32_t coins[GV_NOISE_DRAWS];
    for (size_t i = 0; i < GV_NOISE_DRAWS; i++) {
        __uint128_t place = (__uint128_t)(*point += GOLDEN_STEP) * noise->count;
        rows[i] = (uint32_t)(place >> 64);
        coins[i] = (uint32_t)(place >> 32);
        __builtin_prefetch(&noise->slots[rows[i]]);
    }
    for (size_t i = 0; i < GV_NOISE_DRAWS; i++) {
        gv_noise_slot slot = noise->slots[rows[i]];
        uint32_t aliased = -(uint32_t)(coins[i] >= slot.own); /* no branch to mispredict */
        rows[i] ^= (rows[i] ^ slot.alias) & aliased;
    }
}
