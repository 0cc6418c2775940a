#include "training/epochs.h"

#include <inttypes.h>
#include <math.h>

#include "base/number.h"
#include "base/workers.h"
#include "training/cbow.h"
#include "training/skipgram.h"

enum { FEWEST_JUDGED_PREDICTIONS = 1000 };

#define LEAST_RATE 1e-4 /* of alpha, as in word2vec */
#define SECONDS_BETWEEN_REPORTS 0.2
#define DIVERGED_LOSS 2 /* times the loss of untrained vectors */

typedef struct gv_training_worker {
    _Alignas(GV_CACHE_LINE) gv_batcher batcher;
    gv_token_run run;
    double loss; /* of this epoch */
    int64_t predictions, pairs;
    size_t tasks_begun; /* by any thread, as far as this one knows */
} worker;

bool gv_refuse_diverged(const gv_epochs *epochs, gv_error *error) {
    return gv_fail(error, "training diverged in epoch %" PRId64 "; set the option alpha below %s",
                   epochs->epoch + 1, gv_format_real(epochs->settings->alpha).text);
}

static bool check_loss(const gv_epochs *self, double loss, int64_t predictions, gv_error *error) {
    double untrained = (double)(self->settings->negative + 1) * M_LN2;
    return loss <= DIVERGED_LOSS * untrained * (double)predictions ||
           gv_refuse_diverged(self, error);
}

/* It falls to nothing over the epochs, and by itself over the warm-up. */
static float rate_at(const gv_epochs *self, uint64_t turn) {
    double done = (double)turn / (double)self->network->schedule.pages;
    if (self->epoch != GV_WARM_UP)
        done = ((double)self->epoch + done) / (double)self->settings->epochs;
    return (float)(self->settings->alpha * fmax(1 - done, LEAST_RATE));
}

static bool train_task(void *state, size_t task, size_t worker_index, gv_error *error) {
    const gv_epochs *self = state;
    const gv_schedule *schedule = &self->network->schedule;
    worker *own = &self->workers[worker_index];
    gv_batcher *batcher = &own->batcher;
    uint64_t first = task * schedule->task_pages;
    uint64_t end = gv_min_size(first + schedule->task_pages, schedule->pages);
    uint64_t number = (uint64_t)self->epoch * schedule->tasks + task;
    gv_batcher_start(batcher, gv_pairing_random(self->pairing, GV_FOR_TASKS, number),
                     rate_at(self, first));
    gv_random *subsampler = self->pairing->settings.sample > 0 ? &batcher->random : NULL;
    gv_token_run_clear(&own->run);
    for (uint64_t turn = first; turn < end; turn++)
        if (!gv_token_run_add(&own->run, gv_schedule_page(schedule, turn), subsampler, error))
            return false;
    if (self->network->scatter)
        gv_token_run_shuffle(&own->run, &batcher->random);
    if (!(self->network->cbow ? gv_train_cbow : gv_train_skipgram)(batcher, &own->run, error))
        return false;
    gv_batcher_merge(batcher, false);
    own->loss += batcher->loss;
    own->predictions += batcher->predictions;
    own->pairs += batcher->pairs;
    own->tasks_begun = task;
    return batcher->predictions < FEWEST_JUDGED_PREDICTIONS ||
           check_loss(self, batcher->loss, batcher->predictions, error);
}

static bool report(gv_epochs *self, size_t tasks, double loss, gv_error *error) {
    int64_t tokens = self->pairing->corpus->words.total;
    double share = (double)tasks / (double)self->network->schedule.tasks;
    int64_t done = (self->epoch - self->first) * tokens + (int64_t)(share * (double)tokens);
    bool ok = self->progress->tell(self->progress->state, done,
                                   (self->settings->epochs - self->first) * tokens, loss, error);
    self->next_report = gv_seconds() + SECONDS_BETWEEN_REPORTS;
    return ok;
}

/* Runs on the caller's thread, which is worker 0, and so reads only that worker's figures. */
static bool between_tasks(void *state, gv_error *error) {
    gv_epochs *self = state;
    const worker *own = &self->workers[0];
    return gv_proceed(self->cancel, error) &&
           (own->predictions == 0 || gv_seconds() < self->next_report ||
            report(self, own->tasks_begun, own->loss / (double)own->predictions, error));
}

bool gv_epochs_train(gv_epochs *epochs, int64_t epoch, gv_trained *trained, gv_error *error) {
    gv_network *network = epochs->network;
    size_t threads = (size_t)epochs->settings->threads;
    gv_random order = gv_pairing_random(epochs->pairing, GV_FOR_ORDER, (uint64_t)epoch);
    epochs->epoch = epoch;
    network->words_frozen = epoch == GV_WARM_UP;
    if (epochs->settings->shuffle)
        gv_schedule_shuffle(&network->schedule, &order);
    if (!gv_run_tasks(train_task, epochs, network->schedule.tasks, threads,
                      &(gv_cancel){between_tasks, epochs}, error))
        return false;
    double loss = 0;
    int64_t predictions = 0, pairs = 0;
    for (worker *each = epochs->workers; each < epochs->workers + threads; each++) {
        gv_batcher_merge(&each->batcher, true);
        loss += each->loss;
        predictions += each->predictions;
        pairs += each->pairs;
        each->loss = 0;
        each->predictions = each->pairs = 0;
    }
    if (epoch != GV_WARM_UP) {
        trained->pairs += pairs;
        trained->losses[epoch] = predictions > 0 ? loss / (double)predictions : NAN;
    }
    return check_loss(epochs, loss, predictions, error);
}

bool gv_epochs_report(gv_epochs *epochs, const gv_trained *trained, gv_error *error) {
    return gv_proceed(epochs->cancel, error) &&
           report(epochs, epochs->network->schedule.tasks, trained->losses[epochs->epoch], error);
}

bool gv_epochs_start(gv_epochs *epochs, gv_error *error) {
    size_t threads = (size_t)epochs->settings->threads;
    const gv_network *network = epochs->network;
    gv_closing closing = !network->cbow            ? GV_KEEP_PLACES
                         : network->predicts_words ? GV_CLOSE_CONTEXTS
                                                   : GV_CLOSE_TARGETS;
    epochs->workers = gv_alloc_aligned(threads, sizeof *epochs->workers, error);
    for (size_t i = 0; epochs->workers && i < threads; i++) {
        worker *each = &epochs->workers[i];
        if (!gv_proceed(epochs->cancel, error) ||
            !gv_batcher_init(&each->batcher, network, error) ||
            !gv_token_run_init(&each->run, epochs->pairing, network->schedule.page_size, closing,
                               error))
            return false;
    }
    return epochs->workers != NULL;
}

void gv_epochs_free(gv_epochs *epochs) {
    for (int64_t i = 0; epochs->workers && i < epochs->settings->threads; i++) {
        gv_batcher_free(&epochs->workers[i].batcher);
        gv_token_run_free(&epochs->workers[i].run);
    }
    free(epochs->workers);
    epochs->workers = NULL;
}
