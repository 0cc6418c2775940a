#include "training/schedule.h"

#include "corpus/pair_page.h"

enum {
    TASK_COST = 1 << 26,
    MOST_TASK_PAIRS = 1 << 16,
    SMALLEST_TASK = 8,
    FEWEST_TASKS = 256, /* so that a small corpus too has a falling rate and work for all threads */
    /* Small pages mix well and large ones read well, so they grow only with a large corpus. */
    WANTED_PAGES = 1 << 16,
    SMALLEST_TEXT_PAGE = 256,
    LARGEST_TEXT_PAGE = 4096,
    LARGEST_PAIR_PAGE = 64, /* a table is often sorted by word */
};

static size_t within(uint64_t number, size_t least, size_t most) {
    return gv_max_size(least, gv_min_size(number, most));
}

gv_schedule gv_schedule_plan(const gv_pairing *pairing, size_t pair_cost) {
    bool of_pairs = pairing->corpus->of_pairs;
    uint64_t positions = gv_position_count(pairing->corpus);
    size_t task_pairs = within(TASK_COST / pair_cost, 1, MOST_TASK_PAIRS);
    size_t task_size = within(positions / FEWEST_TASKS, SMALLEST_TASK, SIZE_MAX);
    task_size = within(task_pairs / gv_pairing_reach(pairing), 1, task_size);

    gv_schedule schedule = {0};
    size_t largest = of_pairs ? LARGEST_PAIR_PAGE : LARGEST_TEXT_PAGE;
    schedule.page_size =
        within(positions / WANTED_PAGES, of_pairs ? 1 : SMALLEST_TEXT_PAGE, largest);
    schedule.page_size = gv_min_size(schedule.page_size, task_size);
    schedule.pages = (positions + schedule.page_size - 1) / schedule.page_size;
    schedule.task_pages = task_size / schedule.page_size;
    schedule.tasks = (schedule.pages + schedule.task_pages - 1) / schedule.task_pages;
    while (1ULL << 2 * schedule.half_bits < schedule.pages)
        schedule.half_bits++;
    return schedule;
}

void gv_schedule_shuffle(gv_schedule *schedule, gv_random *random) {
    schedule->shuffled = true;
    for (size_t round = 0; round < GV_SHUFFLE_ROUNDS; round++)
        schedule->keys[round] = gv_random_next(random);
}

/* A Feistel network permutes the numbers of its width; repeated, it lands on a page. */
uint64_t gv_schedule_page(const gv_schedule *schedule, uint64_t turn) {
    if (!schedule->shuffled)
        return turn;
    uint64_t mask = (1ULL << schedule->half_bits) - 1;
    do {
        for (size_t round = 0; round < GV_SHUFFLE_ROUNDS; round++) {
            uint64_t low = turn & mask, high = turn >> schedule->half_bits;
            gv_random mixer = {schedule->keys[round] ^ low};
            turn = low << schedule->half_bits | ((high ^ gv_random_next(&mixer)) & mask);
        }
    } while (turn >= schedule->pages);
    return turn;
}
