#include "training/trainer.h"

#include <inttypes.h>
#include <math.h>

#include "base/number.h"
#include "base/workers.h"
#include "training/mean_cosine.h"
#include "training/skipgram.h"

enum { FEWEST_JUDGED_PAIRS = 1000 };

#define LEAST_RATE 1e-4 /* of alpha, as in word2vec */
#define SECONDS_BETWEEN_REPORTS 0.2
#define DIVERGED_LOSS 2 /* times the loss of untrained vectors */

typedef struct {
    _Alignas(GV_CACHE_LINE) gv_batcher batcher;
    gv_token_run run;
    double loss; /* of this epoch */
    int64_t pairs;
    size_t tasks_begun; /* by any thread, as far as this one knows */
} worker;

typedef struct {
    const gv_pairing *pairing;
    const gv_training_settings *settings;
    const gv_progress *progress;
    const gv_cancel *cancel;
    gv_trained *trained;
    gv_network network;
    worker *workers;
    size_t threads;
    int64_t epoch; /* from 0 */
    double next_report;
} trainer;

static bool refuse_diverged(const trainer *self, gv_error *error) {
    return gv_fail(error, "training diverged in epoch %" PRId64 "; set the option alpha below %s",
                   self->epoch + 1, gv_format_real(self->settings->alpha).text);
}

static bool check_loss(const trainer *self, double loss, int64_t pairs, gv_error *error) {
    double untrained = (double)(self->settings->negative + 1) * M_LN2;
    return loss <= DIVERGED_LOSS * untrained * (double)pairs || refuse_diverged(self, error);
}

static float rate_at(const trainer *self, uint64_t turn) {
    double epochs_done = (double)self->epoch + (double)turn / (double)self->network.schedule.pages;
    double left = 1 - epochs_done / (double)self->settings->epochs;
    return (float)(self->settings->alpha * fmax(left, LEAST_RATE));
}

static bool train_task(void *state, size_t task, size_t worker_index, gv_error *error) {
    const trainer *self = state;
    const gv_schedule *schedule = &self->network.schedule;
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
    if (self->network.scatter)
        gv_token_run_shuffle(&own->run, &batcher->random);
    if (!gv_train_skipgram(batcher, &own->run, error))
        return false;
    gv_batcher_merge(batcher, false);
    own->loss += batcher->loss;
    own->pairs += batcher->pairs;
    own->tasks_begun = task;
    return batcher->pairs < FEWEST_JUDGED_PAIRS ||
           check_loss(self, batcher->loss, batcher->pairs, error);
}

static bool report(trainer *self, size_t tasks, double loss, gv_error *error) {
    int64_t tokens = self->pairing->corpus->words.total;
    double share = (double)tasks / (double)self->network.schedule.tasks;
    int64_t done = self->epoch * tokens + (int64_t)(share * (double)tokens);
    bool ok = self->progress->tell(self->progress->state, done, self->settings->epochs * tokens,
                                   loss, error);
    self->next_report = gv_seconds() + SECONDS_BETWEEN_REPORTS;
    return ok;
}

/* Runs on the caller's thread, which is worker 0, and so reads only that worker's figures. */
static bool between_tasks(void *state, gv_error *error) {
    trainer *self = state;
    const worker *own = &self->workers[0];
    return gv_proceed(self->cancel, error) &&
           (own->pairs == 0 || gv_seconds() < self->next_report ||
            report(self, own->tasks_begun, own->loss / (double)own->pairs, error));
}

static bool train_epoch(trainer *self, gv_error *error) {
    gv_random order = gv_pairing_random(self->pairing, GV_FOR_ORDER, (uint64_t)self->epoch);
    if (self->settings->shuffle)
        gv_schedule_shuffle(&self->network.schedule, &order);
    if (!gv_run_tasks(train_task, self, self->network.schedule.tasks, self->threads,
                      &(gv_cancel){between_tasks, self}, error))
        return false;
    double loss = 0;
    int64_t pairs = 0;
    for (worker *each = self->workers; each < self->workers + self->threads; each++) {
        gv_batcher_merge(&each->batcher, true);
        loss += each->loss;
        pairs += each->pairs;
        each->loss = 0;
        each->pairs = 0;
    }
    self->trained->pairs += pairs;
    self->trained->losses[self->epoch] = pairs > 0 ? loss / (double)pairs : NAN;
    return check_loss(self, loss, pairs, error) && gv_proceed(self->cancel, error) &&
           report(self, self->network.schedule.tasks, self->trained->losses[self->epoch], error);
}

static bool check_finite(const trainer *self, gv_error *error) {
    const gv_matrix *matrix = &self->trained->words.vectors;
    for (size_t row = 0; row < matrix->rows; row++) {
        if (gv_finite_prefix(gv_matrix_row(matrix, row), matrix->dim) < matrix->dim)
            return refuse_diverged(self, error);
        if (!gv_proceed_at(self->cancel, row, error))
            return false;
    }
    return true;
}

static bool make_workers(trainer *self, gv_error *error) {
    self->workers = gv_alloc_aligned(self->threads, sizeof *self->workers, error);
    for (size_t i = 0; self->workers && i < self->threads; i++) {
        worker *each = &self->workers[i];
        if (!gv_proceed(self->cancel, error) ||
            !gv_batcher_init(&each->batcher, &self->network, error) ||
            !gv_token_run_init(&each->run, self->pairing, self->network.schedule.page_size, error))
            return false;
    }
    return self->workers != NULL;
}

static bool prepare(trainer *self, gv_error *error) {
    gv_trained *trained = self->trained;
    if (!gv_network_init(&self->network, self->pairing, self->settings, trained, self->cancel,
                         error))
        return false;
    trained->kernel = self->network.kernels->name;
    trained->losses = gv_alloc((size_t)self->settings->epochs, sizeof *trained->losses, error);
    return trained->losses && make_workers(self, error);
}

static bool check_vocabulary(const gv_pairing *pairing, gv_error *error) {
    if (pairing->corpus->words.total == 0)
        return gv_fail(error, "the corpus has no tokens");
    return pairing->targets.count > 0 ||
           gv_fail(error,
                   "no word of the corpus's %" PRId64 " tokens occurs %" PRId64
                   " times; lower the option min_count",
                   pairing->corpus->words.total, pairing->settings.min_count);
}

static bool check_trained(const trainer *self, gv_error *error) {
    if (self->trained->pairs > 0)
        return true;
    return gv_fail(error, "the corpus gave no pairs to train on; %scheck it with gv_context_pairs",
                   self->pairing->settings.sample > 0
                       ? "if it is small set the option sample to 0, or else "
                       : "");
}

bool gv_train(const gv_pairing *pairing, const gv_training_settings *settings,
              const gv_progress *progress, const gv_cancel *cancel, gv_trained *trained,
              gv_error *error) {
    trainer self = {.pairing = pairing,
                    .settings = settings,
                    .progress = progress,
                    .cancel = cancel,
                    .trained = trained,
                    .threads = (size_t)settings->threads};
    *trained = (gv_trained){0};
    bool ok = check_vocabulary(pairing, error) && prepare(&self, error);
    for (int64_t epoch = 0; ok && epoch < settings->epochs; epoch++) {
        self.epoch = epoch;
        ok = train_epoch(&self, error);
    }
    ok = ok && check_trained(&self, error) && check_finite(&self, error) &&
         gv_mean_cosine(&trained->words.vectors, &trained->mean_cosine, cancel, error);
    for (size_t i = 0; self.workers && i < self.threads; i++) {
        gv_batcher_free(&self.workers[i].batcher);
        gv_token_run_free(&self.workers[i].run);
    }
    free(self.workers);
    gv_network_free(&self.network);
    return ok;
}

void gv_trained_free(gv_trained *trained) {
    gv_model_free(&trained->words);
    gv_model_free(&trained->contexts);
    free(trained->losses);
    trained->losses = NULL;
}
