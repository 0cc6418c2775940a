#include "sqlite/functions/train_start.h"

#include <inttypes.h>

#include "base/hash.h"
#include "sqlite/tables/vectors_model.h"
#include "sqlite/tables/vectors_subwords.h"

enum { USUAL_MIN_N = 3, USUAL_MAX_N = 6, USUAL_BUCKETS = 2000000 }; /* fastText's */

static bool inherit(const char *option, int64_t *value, int64_t old, gv_error *error) {
    if (*value != GV_NOT_GIVEN && *value != old)
        return gv_fail(error,
                       "the model has %s %" PRId64 ", so %s cannot be %" PRId64
                       "; leave that option out",
                       option, old, option, *value);
    *value = old;
    return true;
}

static bool inherit_subwords(gv_training_settings *settings, gv_init_model *init,
                             const gv_cancel *cancel, gv_error *error) {
    gv_subwords *subwords = &init->subwords;
    const gv_matrix *vectors = &subwords->vectors;
    float *absent = gv_alloc(vectors->dim, sizeof *absent, error);
    bool ok = absent && inherit("min_n", &settings->min_n, subwords->scheme.min_n, error) &&
              inherit("max_n", &settings->max_n, subwords->scheme.max_n, error) &&
              inherit("buckets", &settings->buckets, subwords->scheme.buckets, error) &&
              gv_subwords_apply_maps(subwords, absent, cancel, error);
    free(absent);
    for (size_t row = 0; ok && row < vectors->rows; row++) {
        init->hash =
            gv_hash(gv_vector_value(gv_matrix_row(vectors, row), vectors->dim).bytes, init->hash);
        ok = gv_proceed_at(cancel, row, error);
    }
    return ok;
}

static bool read_model(const gv_call *call, gv_train_settings *settings, gv_init_model *init,
                       gv_error *error) {
    gv_training_settings *training = &settings->training;
    gv_stored *table = gv_stored_open(call, settings->init, &gv_vectors_kind, error);
    if (!table || !(init->words = gv_vectors_model(table, error)))
        return false;
    if (init->words->vectors.rows == 0)
        return gv_fail(error, "the model '%s' is empty; train or load it first", table->name.name);
    init->hash = gv_model_hash(init->words, 0);
    return inherit("dim", &training->dim, (int64_t)init->words->vectors.dim, error) &&
           (training->max_n == 0 || gv_vectors_read_subwords(table, &init->subwords, error)) &&
           (!gv_has_subwords(&init->subwords) ||
            inherit_subwords(training, init, call->cancel, error));
}

static bool settle_subwords(gv_training_settings *settings, gv_error *error) {
    int64_t *min_n = &settings->min_n, *max_n = &settings->max_n;
    if (*max_n == GV_NOT_GIVEN && *min_n <= 0 && settings->buckets > 0)
        return gv_fail(error, "option 'buckets' is for character n-grams; set min_n or max_n too");
    if (*max_n == GV_NOT_GIVEN)
        *max_n = *min_n <= 0 ? 0 : *min_n > USUAL_MAX_N ? *min_n : USUAL_MAX_N;
    if (*max_n == 0) {
        *min_n = settings->buckets = 0;
        return true;
    }
    if (*min_n == GV_NOT_GIVEN)
        *min_n = *max_n < USUAL_MIN_N ? *max_n : USUAL_MIN_N;
    if (settings->buckets == GV_NOT_GIVEN)
        settings->buckets = USUAL_BUCKETS;
    return (*min_n >= 1 && *min_n <= *max_n && settings->buckets >= 1) ||
           gv_fail(error,
                   "with max_n %" PRId64 ", min_n must be from 1 to %" PRId64
                   " and buckets at least 1",
                   *max_n, *max_n);
}

bool gv_read_init(const gv_call *call, gv_train_settings *settings, gv_init_model *init,
                  gv_error *error) {
    if (!settings->init || read_model(call, settings, init, error))
        return settle_subwords(&settings->training, error);
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "option 'init'");
    return false;
}

gv_start gv_start_of(const gv_train_settings *settings, const gv_paired_corpus *input,
                     const gv_init_model *init) {
    uint64_t hash = gv_paired_hash(input);
    return (gv_start){.words = init->words,
                      .subwords = &init->subwords,
                      .folding = input->as_given ? GV_FOLD_NONE : settings->input.tokens.fold,
                      .checkpoint = settings->checkpoint,
                      .input_hash = init->words ? gv_hash(GV_KEY(init->hash), hash) : hash};
}
