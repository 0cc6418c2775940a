/* Draws contexts in proportion to count^0.75, in constant time (Walker's alias method). */
#ifndef GV_TRAINING_NOISE_H
#define GV_TRAINING_NOISE_H

#include "corpus/pairing.h"

enum { GV_NOISE_DRAWS = 256 };

/* One of as many equally likely slots as there are rows. */
typedef struct {
    uint32_t own; /* 32 random bits below this give the slot's own row */
    uint32_t alias;
} gv_noise_slot;

typedef struct {
    gv_noise_slot *slots; /* to be freed */
    size_t count;
    double total_weight;
} gv_noise;

double gv_noise_weight(const gv_ranked_words *contexts, size_t row);

bool gv_noise_init(gv_noise *noise, const gv_ranked_words *contexts, gv_error *error);

/*
 * Fills `rows`; many draws at once overlap their waits for memory. `point` starts anywhere and goes
 * round the slots in steps of the golden ratio, so that a row comes at even intervals. Independent
 * draws would come in bursts, which matters since many pairs share each.
 */
void gv_noise_draw(const gv_noise *noise, uint64_t *point, uint32_t rows[GV_NOISE_DRAWS]);

#endif
