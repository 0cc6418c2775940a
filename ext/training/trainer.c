#include "training/trainer.h"

#include <inttypes.h>

#include "training/checkpoint.h"
#include "training/epochs.h"
#include "training/mean_cosine.h"
#include "training/warm_start.h"

static bool check_vocabulary(const gv_pairing *pairing, gv_error *error) {
    if (pairing->corpus->words.total == 0)
        return gv_fail(error, "the corpus has no tokens");
    return pairing->targets.count > 0 ||
           gv_fail(error,
                   "no word of the corpus's %" PRId64 " tokens occurs %" PRId64
                   " times; lower the option min_count",
                   pairing->corpus->words.total, pairing->settings.min_count);
}

static bool check_trained(const gv_pairing *pairing, const gv_trained *trained, gv_error *error) {
    if (trained->pairs > 0)
        return true;
    return gv_fail(
        error, "the corpus gave no pairs to train on; %scheck it with gv_context_pairs",
        pairing->settings.sample > 0 ? "if it is small set the option sample to 0, or else " : "");
}

static bool check_finite(const gv_epochs *epochs, const gv_matrix *matrix, gv_error *error) {
    for (size_t row = 0; row < matrix->rows; row++) {
        if (gv_finite_prefix(gv_matrix_row(matrix, row), matrix->dim) < matrix->dim)
            return gv_refuse_diverged(epochs, error);
        if (!gv_proceed_at(epochs->cancel, row, error))
            return false;
    }
    return true;
}

static bool train_epochs(gv_epochs *epochs, const gv_start *start, gv_trained *trained,
                         gv_error *error) {
    const gv_training_settings *settings = epochs->settings;
    gv_checkpoint checkpoint = {start->checkpoint, 0, settings->epochs, trained, epochs->cancel};
    if (checkpoint.path)
        checkpoint.fingerprint = gv_training_fingerprint(epochs->pairing, settings, start, trained);
    bool ok =
        (!start->words || gv_warm_start(epochs->network, start, trained, epochs->cancel, error)) &&
        (!checkpoint.path || gv_checkpoint_resume(&checkpoint, error)) &&
        gv_epochs_start(epochs, error) &&
        (!start->words || trained->resumed > 0 ||
         gv_epochs_train(epochs, GV_WARM_UP, trained, error));
    for (int64_t epoch = trained->resumed; ok && epoch < settings->epochs; epoch++)
        ok = gv_epochs_train(epochs, epoch, trained, error) &&
             (!checkpoint.path || gv_checkpoint_save(&checkpoint, epoch + 1, error)) &&
             gv_epochs_report(epochs, trained, error);
    return ok;
}

bool gv_train(const gv_pairing *pairing, const gv_training_settings *settings,
              const gv_start *start, const gv_progress *progress, const gv_cancel *cancel,
              gv_trained *trained, gv_error *error) {
    gv_network network = {0};
    gv_epochs epochs = {.pairing = pairing,
                        .settings = settings,
                        .progress = progress,
                        .cancel = cancel,
                        .network = &network,
                        .first = start->words ? GV_WARM_UP : 0};
    const gv_matrix *words = &trained->words.vectors;
    *trained = (gv_trained){0};
    bool ok =
        check_vocabulary(pairing, error) &&
        gv_network_init(&network, pairing, settings, start, trained, cancel, error) &&
        (trained->losses = gv_alloc((size_t)settings->epochs, sizeof *trained->losses, error)) &&
        train_epochs(&epochs, start, trained, error) && check_trained(pairing, trained, error) &&
        gv_subword_bags_compose(&network.bags, &trained->subwords.vectors, words, cancel, error) &&
        check_finite(&epochs, words, error) &&
        gv_mean_cosine(words, &trained->mean_cosine, cancel, error);
    if (ok)
        trained->kernel = network.kernels->name;
    gv_epochs_free(&epochs);
    gv_network_free(&network);
    return ok;
}

void gv_trained_free(gv_trained *trained) {
    gv_model_free(&trained->words);
    gv_model_free(&trained->contexts);
    gv_subwords_free(&trained->subwords);
    free(trained->losses);
    trained->losses = NULL;
}
