#include "training/batcher.h"

#include <math.h>

/* A step on many pairs overshoots at a high rate, so it has at most this over the rate. */
#define STEP_RATE 0.8f

/*
 * The more negatives a token has met, the less one more tells it. Where word2vec would score n, it
 * is given 1 / (1/n + 1/this), each weighing more: that adds the same small variance at any n.
 */
#define AMPLE_NEGATIVES 80.0f

enum { FEWEST_NEGATIVES = 5 }; /* of a step, so that a short batch does not stake all on one */

_Static_assert((int)AMPLE_NEGATIVES <= GV_MAX_NEGATIVES, "a step's negatives fit a batch");

bool gv_batcher_init(gv_batcher *batcher, const gv_network *network, gv_error *error) {
    *batcher = (gv_batcher){.network = network};
    return gv_word_rows_init(&batcher->words, network, error) &&
           gv_replica_init(&batcher->contexts, &network->contexts, error) &&
           gv_matrix_init(&batcher->spare, 2 * (size_t)GV_BATCH_TARGETS, batcher->contexts.own.dim,
                          error);
}

void gv_batcher_start(gv_batcher *batcher, gv_random random, float alpha) {
    batcher->random = random;
    batcher->alpha = alpha;
    batcher->loss = 0;
    batcher->predictions = batcher->pairs = 0;
    if (!batcher->pool.noise && batcher->network->noise.count > 0)
        gv_noise_pool_fill(&batcher->pool, &batcher->network->noise, &batcher->random);
}

/* What each of the steps on one set of targets is given. */
typedef struct {
    const gv_observed *observed;
    size_t count, steps, negatives;
    gv_weights pairs; /* that each target has */
    float share;      /* of a pair's noise, which one negative stands for */
} tile_plan;

static tile_plan plan_tile(gv_batcher *self, const gv_observed *observed, size_t count) {
    tile_plan plan = {.observed = observed, .count = count};
    for (size_t i = 0; i < count; i++)
        gv_add_weights(&plan.pairs, &observed[i].weights, 1);
    gv_lanes sum = plan.pairs.groups[0] + plan.pairs.groups[1];
    size_t pairs = (size_t)(sum[0] + sum[1] + sum[2] + sum[3]), negative = self->network->negative;
    size_t most =
        (size_t)fmaxf(GV_BATCH_TARGETS, fminf(STEP_RATE / self->alpha, GV_BATCH_OBSERVED));
    plan.steps = gv_min_size((pairs + most - 1) / most, count);
    float asked = (float)(pairs * negative) / GV_BATCH_TARGETS;
    float given = asked * AMPLE_NEGATIVES / (asked + AMPLE_NEGATIVES) / (float)plan.steps;
    plan.negatives = gv_max_size((size_t)(given + 0.5f), gv_min_size(negative, FEWEST_NEGATIVES));
    plan.share = (float)negative / (float)(plan.steps * plan.negatives);
    self->predictions += (int64_t)pairs;
    return plan;
}

/* As in word2vec, a negative that is a pair's own context is passed over. */
static gv_weights weigh_collision(const tile_plan *plan, uint32_t row) {
    gv_weights others = plan->pairs, noise = {0};
    for (size_t i = 0; i < plan->count; i++)
        if (plan->observed[i].row == row)
            gv_add_weights(&others, &plan->observed[i].weights, -1);
    gv_add_weights(&noise, &others, -plan->share);
    return noise;
}

static inline float *open_predicted(gv_batcher *self, uint32_t row) {
    return self->network->predicts_words ? gv_word_rows_open(&self->words, row)
                                         : gv_replica_row(&self->contexts, row);
}

/* On the observed rows from `first` on, taken `steps` apart, and on noise. */
static void train_step(gv_batcher *self, const tile_plan *plan, size_t first) {
    gv_skipgram_batch *batch = &self->batch;
    gv_weights *weights = (gv_weights *)batch->weights, noise = {0};
    size_t listed = 0;
    for (size_t i = first; i < plan->count; i += plan->steps, listed++) {
        batch->contexts[listed] = open_predicted(self, plan->observed[i].row);
        weights[listed] = plan->observed[i].weights;
    }
    uint32_t rows[GV_MAX_NEGATIVES], entered[GV_MAX_NEGATIVES];
    size_t new_rows = gv_noise_pool_take(&self->pool, plan->negatives, rows, entered);
    for (size_t i = 0; i < new_rows; i++)
        gv_batcher_expect(self, self->network->predicts_words, entered[i]);
    gv_add_weights(&noise, &plan->pairs, -plan->share);
    for (size_t i = 0; i < plan->negatives; i++, listed++) {
        batch->contexts[listed] = open_predicted(self, rows[i]);
        weights[listed] =
            self->marks[rows[i] % GV_ROW_MARKS] ? weigh_collision(plan, rows[i]) : noise;
    }
    weights[listed] = (gv_weights){0};
    batch->context_count = listed;
    self->loss += self->network->kernels->training.step(batch, self->spare.dim, self->alpha);
    batch->ahead_count = 0;
}

static void mark(gv_batcher *self, const tile_plan *plan, bool observed) {
    for (size_t i = 0; i < plan->count; i++)
        self->marks[plan->observed[i].row % GV_ROW_MARKS] = observed;
}

int64_t gv_batcher_train(gv_batcher *batcher, const gv_observed *observed, size_t count) {
    if (count == 0) {
        batcher->batch.ahead_count = 0;
        return 0;
    }
    int64_t before = batcher->predictions;
    tile_plan plan = plan_tile(batcher, observed, count);
    mark(batcher, &plan, true);
    for (size_t turn = 0; turn < plan.steps; turn++)
        train_step(batcher, &plan, turn);
    mark(batcher, &plan, false);
    return batcher->predictions - before;
}

/* The rows stay out of the step on noise, where seven in eight of their scores would be wasted. */
void gv_batcher_train_each(gv_batcher *batcher, const uint32_t rows[GV_BATCH_TARGETS]) {
    gv_observed observed[GV_BATCH_TARGETS] = {0};
    float *own[GV_BATCH_TARGETS];
    size_t count = 0;
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
        own[t] = batcher->spare.values;
        if (rows[t] == GV_NO_ID)
            continue;
        own[t] = open_predicted(batcher, rows[t]);
        observed[count].row = rows[t];
        observed[count++].weights.groups[t / GV_LANES][t % GV_LANES] = 1;
    }
    tile_plan plan = plan_tile(batcher, observed, count);
    batcher->loss += batcher->network->kernels->training.step_each(
        batcher->batch.targets, own, (const float *)&plan.pairs, batcher->spare.dim,
        batcher->alpha);
    mark(batcher, &plan, true);
    train_step(batcher, &plan, count);
    mark(batcher, &plan, false);
    gv_word_rows_close(&batcher->words);
}

void gv_batcher_merge(gv_batcher *batcher, bool all) {
    if (all) /* an epoch depends on nothing but the vectors that it starts from */
        batcher->pool.noise = NULL;
    gv_replica_merge(&batcher->words.own, batcher->alpha, all);
    if (batcher->words.subwords.plan)
        gv_replica_merge(&batcher->words.subwords, batcher->alpha, all);
    gv_replica_merge(&batcher->contexts, batcher->alpha, all);
}

void gv_batcher_free(gv_batcher *batcher) {
    gv_word_rows_free(&batcher->words);
    gv_replica_free(&batcher->contexts);
    gv_matrix_free(&batcher->spare);
}
