/* The trainer's parts that SQL cannot see: noise, page order, copied rows, large corpora. */
#include <math.h>

#include "check.h"
#include "training/defaults.h"
#include "training/noise.h"
#include "training/replica.h"
#include "training/schedule.h"

enum { WORDS = 1000 };

static void check_noise(size_t words, double steepness) {
    int64_t counts[WORDS];
    uint32_t ids[WORDS];
    double chances[WORDS] = {0}, total = 0;
    for (uint32_t i = 0; i < words; i++) {
        ids[i] = i;
        counts[i] = 1 + (int64_t)(1e9 / pow(i + 1, steepness));
        total += pow((double)counts[i], 0.75);
    }
    gv_error error = {0};
    gv_noise noise;
    gv_ranked_words ranked = {&(gv_vocabulary){.counts = counts}, ids, words, 0};
    CHECK(gv_noise_init(&noise, &ranked, &error));
    for (size_t i = 0; i < words; i++) {
        chances[i] += noise.slots[i].own * 0x1p-32 / (double)words;
        chances[noise.slots[i].alias] += (1 - noise.slots[i].own * 0x1p-32) / (double)words;
    }
    for (size_t i = 0; i < words; i++)
        CHECK(fabs(chances[i] - pow((double)counts[i], 0.75) / total) < 1e-9);
    free(noise.slots);
}

/* Every page comes once, and each half of a shuffled epoch draws on both halves of the corpus. */
static void check_order(uint64_t positions) {
    gv_encoded_corpus corpus = {.ids = {.written = positions}};
    gv_schedule schedule = gv_schedule_plan(&(gv_pairing){&corpus, .settings = {.window = 4}}, 600);
    CHECK(schedule.pages * schedule.page_size >= positions);
    CHECK(schedule.tasks * schedule.task_pages >= schedule.pages);
    CHECK(gv_schedule_page(&schedule, schedule.pages - 1) == schedule.pages - 1);
    gv_schedule_shuffle(&schedule, &(gv_random){positions});
    bool *seen = calloc(schedule.pages, sizeof *seen);
    CHECK(seen);
    double stayed = 0;
    for (uint64_t turn = 0; turn < schedule.pages; turn++) {
        uint64_t page = gv_schedule_page(&schedule, turn);
        CHECK(page < schedule.pages && !seen[page]);
        seen[page] = true;
        stayed += (turn < schedule.pages / 2) == (page < schedule.pages / 2);
    }
    CHECK(schedule.pages < 1000 || fabs(stayed / (double)schedule.pages - 0.5) < 0.05);
    free(seen);
}

/* Row 0 is used all the time, row 1 lightly, and row 2 hardly at all. */
static gv_row_use use_of(const void *state, size_t row) {
    static const gv_row_use uses[] = {{1000, 8000}, {3, 3}, {0.001, 0.001}};
    (void)state;
    return uses[row];
}

static void check_replicas(void) {
    gv_error error = {0};
    gv_matrix shared;
    gv_replica_plan plan;
    gv_replica replicas[2];
    CHECK(gv_matrix_init(&shared, 3, 5, &error));
    CHECK(
        gv_replica_plan_init(&plan, &shared, &(gv_workload){use_of, NULL, 2, 1000, 0.025}, &error));
    for (size_t i = 0; i < 2; i++) {
        CHECK(gv_replica_init(&replicas[i], &plan, &error));
        for (size_t row = 0; row < 3; row++)
            gv_replica_row(&replicas[i], row)[4] += 1;
    }
    for (size_t i = 0; i < 2; i++)
        gv_replica_merge(&replicas[i], 0.025f, false);
    CHECK(gv_matrix_row(&shared, 0)[4] == 1); /* the mean */
    CHECK(gv_matrix_row(&shared, 1)[4] == 0); /* not yet due */
    CHECK(gv_matrix_row(&shared, 2)[4] == 2); /* never copied */
    for (size_t i = 0; i < 2; i++)
        gv_replica_merge(&replicas[i], 0.025f, true);
    CHECK(gv_matrix_row(&shared, 0)[4] == 1 && gv_matrix_row(&shared, 1)[4] == 2); /* the sum */
    CHECK(gv_replica_row(&replicas[1], 1)[4] == 2);
    for (size_t i = 0; i < 2; i++)
        gv_replica_free(&replicas[i]);
    free(plan.pairs);
    gv_matrix_free(&shared);
}

static void check_defaults(int64_t tokens, int64_t epochs, double alpha, double sample) {
    CHECK(gv_default_epochs(tokens) == epochs);
    CHECK(gv_default_alpha(tokens, epochs) == alpha);
    CHECK(gv_default_sample(tokens, epochs) == sample);
}

int main(void) {
    check_defaults(0, 50, 0.05, 1);
    check_defaults(1600000, 17, 0.05, 1e-4);
    check_defaults(15000000, 8, 0.075, 1e-4);
    check_defaults(100000000, 4, 0.05, 1e-4);
    check_defaults(1000000000000, 3, 0.025, 1e-4);
    check_noise(1, 1);
    check_noise(2, 5);
    check_noise(WORDS, 0);
    check_noise(WORDS, 1);
    check_noise(WORDS, 4);
    for (uint64_t positions = 1; positions < 1000000000; positions = positions * 7 + 2)
        check_order(positions);
    check_replicas();
    return 0;
}
