#include "training/skipgram.h"

#include "base/limits.h"

typedef int32_t int_lanes __attribute__((vector_size(sizeof(gv_lanes))));

typedef struct {
    int_lanes places[GV_LANE_GROUPS], words[GV_LANE_GROUPS]; /* of the targets */
    gv_observed *contexts;                                   /* those that have a pair */
    size_t count, capacity;
} tile;

static void set_targets(tile *self, gv_batcher *batcher, const gv_placed_token *targets,
                        size_t count) {
    int32_t places[GV_BATCH_TARGETS], words[GV_BATCH_TARGETS];
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
        bool present = t < count;
        places[t] = present ? targets[t].place : -GV_MAX_WINDOW - 1;
        words[t] = present ? (int32_t)targets[t].word : 0;
        batcher->batch.targets[t] =
            present ? gv_word_rows_open(&batcher->words, targets[t].row) : batcher->spare.values;
    }
    memcpy(self->places, places, sizeof places);
    memcpy(self->words, words, sizeof words);
}

static inline int32_t lane_sum(int_lanes lanes) {
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

static void set_contexts(tile *self, const gv_placed_token *contexts, size_t count,
                         int32_t window) {
    const int_lanes one = (int_lanes)(gv_lanes){1, 1, 1, 1};
    size_t listed = 0;
    for (const gv_placed_token *context = contexts; context < contexts + count; context++) {
        int_lanes partners = {0};
        for (size_t group = 0; group < GV_LANE_GROUPS; group++) {
            int_lanes gap = self->places[group] - context->place;
            int_lanes paired = ~((gap > window) | (gap < -window) |
                                 (self->words[group] == (int32_t)context->word));
            self->contexts[listed].weights.groups[group] = (gv_lanes)(paired & one);
            partners -= paired;
        }
        self->contexts[listed].row = context->row;
        listed += lane_sum(partners) > 0;
    }
    self->count = listed;
}

/* A table of pairs often has few contexts, which are then scored once for all their targets. */
static void merge_repeats(tile *self) {
    size_t kept = 0;
    for (size_t c = 0; c < self->count; c++) {
        size_t first = 0;
        while (first < kept && self->contexts[first].row != self->contexts[c].row)
            first++;
        if (first == kept)
            self->contexts[kept++] = self->contexts[c];
        else
            gv_add_weights(&self->contexts[first].weights, &self->contexts[c].weights, 1);
    }
    self->count = kept;
}

/* The rows that the next tile adds. */
static void expect_rows(gv_batcher *batcher, const gv_token_run *run, size_t target,
                        size_t context) {
    for (size_t i = 0; i < GV_BATCH_TARGETS; i++) {
        if (context + i < run->contexts.count)
            gv_batcher_expect(batcher, false, run->contexts.tokens[context + i].row);
        if (target + i < run->targets.count)
            gv_batcher_expect(batcher, true, run->targets.tokens[target + i].row);
    }
}

bool gv_train_skipgram(gv_batcher *batcher, const gv_token_run *run, gv_error *error) {
    const gv_placed_token *contexts = run->contexts.tokens;
    tile self = {0};
    size_t first = 0, end = 0; /* the contexts within reach of the tile */
    for (size_t at = 0; at < run->targets.count; at += GV_BATCH_TARGETS) {
        const gv_placed_token *targets = run->targets.tokens + at;
        size_t count = gv_min_size(GV_BATCH_TARGETS, run->targets.count - at);
        gv_token_list_reach(&run->contexts, targets[0].place - run->window,
                            targets[count - 1].place + run->window, &first, &end);
        if (!GV_RESERVE(self.contexts, self.capacity, end - first, error))
            break;
        set_targets(&self, batcher, targets, count);
        set_contexts(&self, contexts + first, end - first, run->window);
        if (run->window == 0)
            merge_repeats(&self);
        expect_rows(batcher, run, at + GV_BATCH_TARGETS, end);
        batcher->pairs += gv_batcher_train(batcher, self.contexts, self.count);
        gv_word_rows_close(&batcher->words);
    }
    free(self.contexts);
    return !gv_failed(error);
}
