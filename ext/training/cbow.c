#include "training/cbow.h"

typedef struct {
    size_t next, stop; /* among the run's targets */
    size_t first, end; /* the contexts within reach of the last one taken */
    float **rows;      /* those of them that it pairs with */
    size_t count, capacity;
} lane;

/* Moves to the lane's next word that has contexts, and lists them. False if none is left. */
static bool advance(lane *self, gv_batcher *batcher, const gv_token_run *run, gv_error *error) {
    const gv_placed_token *contexts = run->contexts.tokens;
    for (self->count = 0; self->count == 0 && self->next < self->stop;) {
        gv_placed_token target = run->targets.tokens[self->next++];
        gv_token_run_reach(run, target.place, target.place, &self->first, &self->end);
        if (!GV_RESERVE(self->rows, self->capacity, self->end - self->first, error))
            return false;
        for (size_t c = self->first; c < self->end; c++) {
            self->rows[self->count] = gv_replica_row(&batcher->contexts, contexts[c].row);
            self->count += contexts[c].word != target.word;
        }
    }
    if (self->next < self->stop)
        gv_word_rows_expect(&batcher->words, run->targets.tokens[self->next].row, &batcher->batch);
    if (self->end < run->contexts.count)
        gv_batch_expect(&batcher->batch,
                        gv_replica_row(&batcher->contexts, contexts[self->end].row));
    return self->count > 0;
}

static void lay_lanes(lane *lanes, const gv_token_run *run) {
    for (size_t t = 0, first = 0, end = 0; t < GV_BATCH_TARGETS; t++) {
        size_t next = run->targets.count * t / GV_BATCH_TARGETS;
        if (next < run->targets.count) {
            int32_t place = run->targets.tokens[next].place;
            gv_token_run_reach(run, place, place, &first, &end);
        }
        lanes[t] = (lane){.next = next,
                          .stop = run->targets.count * (t + 1) / GV_BATCH_TARGETS,
                          .first = first,
                          .end = end};
    }
}

/* False if every lane has ended. */
static bool train_windows(lane *lanes, gv_batcher *batcher, const gv_token_run *run,
                          gv_error *error) {
    const gv_training_kernels *kernels = &batcher->network->kernels->training;
    size_t dim = batcher->spare.dim, stride = batcher->spare.stride, count = 0;
    float **means = batcher->batch.targets;
    gv_observed words[GV_BATCH_TARGETS] = {0};
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
        lane *each = &lanes[t];
        means[t] = gv_matrix_row(&batcher->spare, 2 * t);
        if (!advance(each, batcher, run, error))
            continue;
        kernels->gather(each->rows, each->count, dim, means[t], means[t] + stride);
        words[count].row = run->targets.tokens[each->next - 1].row;
        words[count++].weights.groups[t / GV_LANES][t % GV_LANES] = 1;
        batcher->pairs += (int64_t)each->count;
    }
    if (count == 0 || gv_failed(error))
        return false;
    gv_batcher_train(batcher, words, count);
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++)
        if (lanes[t].count > 0)
            kernels->scatter(lanes[t].rows, lanes[t].count, dim, means[t], means[t] + stride);
    return true;
}

bool gv_train_cbow(gv_batcher *batcher, const gv_token_run *run, gv_error *error) {
    lane lanes[GV_BATCH_TARGETS];
    lay_lanes(lanes, run);
    while (train_windows(lanes, batcher, run, error))
        continue;
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++)
        free(lanes[t].rows);
    return !gv_failed(error);
}
