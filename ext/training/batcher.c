#include "training/batcher.h"

enum {
    SMALLEST_OWN_BATCH = 6,
    RUN = 4, /* waiting pairs that are taken together, since neighbours often share a context */
};

bool gv_batcher_init(gv_batcher *batcher, const gv_network *network, gv_error *error) {
    *batcher = (gv_batcher){.network = network};
    return gv_replica_init(&batcher->targets, &network->targets, error) &&
           gv_replica_init(&batcher->contexts, &network->contexts, error);
}

/* Trains the batch that is ready, and makes the other one ready. */
static void train_ready(gv_batcher *self) {
    const gv_network *network = self->network;
    const gv_skipgram_batch *ready = &self->batches[self->ready];
    self->ready ^= 1;
    self->loss += network->kernels->skipgram_step(ready, &self->batches[self->ready],
                                                  self->targets.own.dim, self->alpha);
    self->pairs += (int64_t)ready->target_count;
}

/* Lists `row`, with the sign `same` for targets whose own context it is and else `other[t]`. */
static inline void add_context(gv_skipgram_batch *batch, size_t index, const gv_replica *rows,
                               uint32_t row, const uint32_t *restrict own, float same,
                               const float *restrict other) {
    float *restrict signs = batch->signs + index * GV_BATCH_TARGETS;
    batch->contexts[index] = gv_replica_row(rows, row);
#pragma GCC unroll 1 /* as a loop it becomes vector code */
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
        float otherwise = other[t];
        signs[t] = own[t] == row ? same : otherwise;
    }
}

static const uint32_t *take_negatives(gv_batcher *self) {
    const gv_network *network = self->network;
    if (self->negatives_left < network->negative) {
        gv_noise_draw(&network->noise, &self->random, self->negatives);
        self->negatives_left = GV_NOISE_DRAWS;
    }
    self->negatives_left -= network->negative;
    return self->negatives + self->negatives_left;
}

static void submit(gv_batcher *self, const gv_training_pair *pairs, size_t count) {
    static const float NO_SIGNS[GV_BATCH_TARGETS] = {0};
    const gv_network *network = self->network;
    gv_skipgram_batch *batch = &self->batches[self->ready ^ 1];
    uint32_t own[GV_BATCH_TARGETS];
    float noise_signs[GV_BATCH_TARGETS];
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
        own[t] = t < count ? pairs[t].context : GV_NO_ID;
        noise_signs[t] = t < count ? -1 : 0;
    }
    size_t listed = 0;
    for (size_t t = 0; t < count; t++) {
        batch->targets[t] = gv_replica_row(&self->targets, pairs[t].target);
        size_t first = 0;
        while (own[first] != own[t])
            first++;
        if (first == t)
            add_context(batch, listed++, &self->contexts, own[t], own, 1, NO_SIGNS);
    }
    const uint32_t *negatives = take_negatives(self);
    /* As in word2vec, a negative that is the pair's own context is passed over. */
    for (size_t i = 0; i < network->negative; i++)
        add_context(batch, listed++, &self->contexts, negatives[i], own, 0, noise_signs);
    memcpy(batch->signs + listed * GV_BATCH_TARGETS, NO_SIGNS, sizeof NO_SIGNS);
    batch->target_count = count;
    batch->context_count = listed;
    train_ready(self);
}

bool gv_batcher_add(void *batcher, uint32_t context, const uint32_t *targets, size_t count,
                    gv_error *error) {
    gv_batcher *self = batcher;
    while (count >= SMALLEST_OWN_BATCH) {
        gv_training_pair pairs[GV_BATCH_TARGETS];
        size_t taken = gv_min_size(count, GV_BATCH_TARGETS);
        for (size_t t = 0; t < taken; t++)
            pairs[t] = (gv_training_pair){targets[t], context};
        submit(self, pairs, taken);
        targets += taken;
        count -= taken;
    }
    if (!GV_RESERVE(self->waiting, self->waiting_capacity, self->waiting_count + count, error))
        return false;
    for (size_t t = 0; t < count; t++)
        self->waiting[self->waiting_count++] = (gv_training_pair){targets[t], context};
    return true;
}

static void shuffle_waiting(gv_batcher *self) {
    for (size_t count = self->waiting_count; count > 1; count--) {
        gv_training_pair *picked = &self->waiting[gv_random_below(&self->random, count)];
        gv_training_pair last = self->waiting[count - 1];
        self->waiting[count - 1] = *picked;
        *picked = last;
    }
}

void gv_batcher_flush(gv_batcher *batcher) {
    const gv_training_pair *waiting = batcher->waiting;
    size_t full = batcher->waiting_count / GV_BATCH_TARGETS;
    size_t rest = batcher->waiting_count % GV_BATCH_TARGETS;
    if (batcher->network->scatter)
        shuffle_waiting(batcher);
    /* A batch takes a run from each half of the list. */
    for (size_t i = 0; i < full; i++) {
        gv_training_pair pairs[GV_BATCH_TARGETS];
        for (size_t part = 0; part < GV_BATCH_TARGETS / RUN; part++)
            memcpy(pairs + part * RUN, waiting + (part * full + i) * RUN, RUN * sizeof *pairs);
        submit(batcher, pairs, GV_BATCH_TARGETS);
    }
    if (rest > 0)
        submit(batcher, waiting + full * GV_BATCH_TARGETS, rest);
    batcher->waiting_count = 0;

    gv_skipgram_batch *none = &batcher->batches[batcher->ready ^ 1];
    none->target_count = none->context_count = 0;
    train_ready(batcher);
}

void gv_batcher_merge(gv_batcher *batcher, bool all) {
    gv_replica_merge(&batcher->targets, batcher->alpha, all);
    gv_replica_merge(&batcher->contexts, batcher->alpha, all);
}

void gv_batcher_free(gv_batcher *batcher) {
    gv_replica_free(&batcher->targets);
    gv_replica_free(&batcher->contexts);
    free(batcher->waiting);
    batcher->waiting = NULL;
}
