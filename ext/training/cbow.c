#include "training/cbow.h"

typedef struct {
    size_t next, stop; /* among the predicted tokens */
    size_t first, end; /* the averaged ones within reach of the last one taken */
    float **rows;      /* of those that it pairs with */
    size_t count, capacity;
} lane;

typedef struct {
    gv_batcher *batcher;
    const gv_token_list *predicted, *averaged;
    bool averages_words;
    int32_t window;
    lane lanes[GV_BATCH_TARGETS];
} windows;

static bool list_window(const windows *self, lane *each, gv_placed_token middle, gv_error *error) {
    gv_batcher *batcher = self->batcher;
    const gv_subword_bags *bags = &batcher->network->bags;
    bool has_subwords = self->averages_words && bags->starts;
    const gv_placed_token *tokens = self->averaged->tokens;
    size_t most = each->end - each->first;
    for (size_t at = each->first; has_subwords && at < each->end; at++)
        most += bags->starts[tokens[at].row + 1] - bags->starts[tokens[at].row];
    if (!GV_RESERVE(each->rows, each->capacity, most, error))
        return false;
    const gv_replica plain = self->averages_words ? batcher->words.own : batcher->contexts;
    float **rows = each->rows;
    size_t count = 0, pairs = 0;
    for (size_t at = each->first, end = each->end; at < end; at++) {
        if (tokens[at].place == middle.place && tokens[at].word == middle.word)
            continue;
        if (has_subwords)
            count += gv_word_rows_list(&batcher->words, tokens[at].row, rows + count);
        else
            rows[count++] = gv_replica_row(&plain, tokens[at].row);
        pairs++;
    }
    each->count = count;
    batcher->pairs += (int64_t)pairs;
    return true;
}

/* Moves to the lane's next token that has a window, and lists its rows. False if none is left. */
static bool advance(const windows *self, lane *each, gv_error *error) {
    for (each->count = 0; each->count == 0 && each->next < each->stop;) {
        gv_placed_token token = self->predicted->tokens[each->next++];
        gv_token_list_reach(self->averaged, token.place - self->window, token.place + self->window,
                            &each->first, &each->end);
        if (!list_window(self, each, token, error))
            return false;
    }
    if (each->next < each->stop)
        gv_batcher_expect(self->batcher, !self->averages_words,
                          self->predicted->tokens[each->next].row);
    if (each->end < self->averaged->count)
        gv_batcher_expect(self->batcher, self->averages_words,
                          self->averaged->tokens[each->end].row);
    return each->count > 0;
}

static void lay_lanes(windows *self) {
    size_t count = self->predicted->count;
    for (size_t t = 0, first = 0, end = 0; t < GV_BATCH_TARGETS; t++) {
        size_t next = count * t / GV_BATCH_TARGETS, stop = count * (t + 1) / GV_BATCH_TARGETS;
        if (next < count) {
            int32_t place = self->predicted->tokens[next].place;
            gv_token_list_reach(self->averaged, place - self->window, place, &first, &end);
        }
        self->lanes[t] = (lane){.next = next, .stop = stop, .first = first, .end = end};
    }
}

/* `mean` is followed by what it was when it was gathered. */
static void update_window(const gv_batcher *batcher, const lane *each, float *mean) {
    const gv_network *network = batcher->network;
    const float *before = mean + batcher->spare.stride;
    for (size_t at = 0; network->window_share < 1 && at < batcher->spare.dim; at++)
        mean[at] = before[at] + network->window_share * (mean[at] - before[at]);
    network->kernels->training.scatter(each->rows, each->count, batcher->spare.dim, mean, before);
}

/*
 * False if every lane has ended. A lane's last window is updated just before its next is read,
 * which is mostly the same rows, so that they come into the cache once.
 */
static bool train_windows(windows *self, gv_error *error) {
    gv_batcher *batcher = self->batcher;
    const gv_training_kernels *kernels = &batcher->network->kernels->training;
    size_t dim = batcher->spare.dim, stride = batcher->spare.stride;
    float **means = batcher->batch.targets;
    uint32_t predicted[GV_BATCH_TARGETS];
    bool any = false, frozen = self->averages_words && batcher->network->words_frozen;
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
        lane *each = &self->lanes[t];
        means[t] = gv_matrix_row(&batcher->spare, 2 * t);
        predicted[t] = GV_NO_ID;
        if (!frozen)
            update_window(batcher, each, means[t]);
        if (!advance(self, each, error))
            continue;
        kernels->gather(each->rows, each->count, dim, means[t], means[t] + stride);
        predicted[t] = self->predicted->tokens[each->next - 1].row;
        any = true;
    }
    if (!any || gv_failed(error))
        return false;
    gv_batcher_train_each(batcher, predicted);
    return true;
}

bool gv_train_cbow(gv_batcher *batcher, const gv_token_run *run, gv_error *error) {
    bool averages_words = !batcher->network->predicts_words;
    windows self = {.batcher = batcher,
                    .predicted = averages_words ? &run->contexts : &run->targets,
                    .averaged = averages_words ? &run->targets : &run->contexts,
                    .averages_words = averages_words,
                    .window = run->window * GV_CLOSED_STEP};
    lay_lanes(&self);
    while (train_windows(&self, error))
        continue;
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++)
        free(self.lanes[t].rows);
    return !gv_failed(error);
}
