/* How an epoch is cut into pages, the pages into tasks, and in what order the pages come. */
#ifndef GV_TRAINING_SCHEDULE_H
#define GV_TRAINING_SCHEDULE_H

#include "corpus/pairing.h"

enum { GV_SHUFFLE_ROUNDS = 4 };

typedef struct {
    size_t page_size; /* positions */
    uint64_t pages;
    size_t task_pages;
    size_t tasks;
    bool shuffled;
    unsigned half_bits; /* two numbers of this width can count the pages */
    uint64_t keys[GV_SHUFFLE_ROUNDS];
} gv_schedule;

/* In corpus order. `pair_cost` is the floats that one pair touches; a task takes milliseconds. */
gv_schedule gv_schedule_plan(const gv_pairing *pairing, size_t pair_cost);

/* Draws a new order. */
void gv_schedule_shuffle(gv_schedule *schedule, gv_random *random);

/* The page that is trained in place `turn`. Each comes once; no list of them is kept. */
uint64_t gv_schedule_page(const gv_schedule *schedule, uint64_t turn);

#endif
