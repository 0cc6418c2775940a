/*
 *     SELECT gv_erase('erased', 'model', 'nouns');
 */
#include "base/hash.h"
#include "bias/erase.h"
#include "linalg/vector.h"
#include "sqlite/functions/changed_copy.h"
#include "sqlite/functions/noun_table.h"
#include "sqlite/registry.h"

typedef struct {
    bool normalize;
    double shrinkage;
    const char *feature;
} erase_settings;

static bool erase_copy(gv_removal *work, const void *settings, gv_error *error) {
    gv_matrix *vectors = &work->model.vectors;
    const gv_cancel *cancel = work->call->cancel;
    const erase_settings *chosen = settings;
    bool ok = true;
    for (size_t row = 0; ok && chosen->normalize && row < vectors->rows; row++) {
        gv_normalize(gv_matrix_row(vectors, row), gv_matrix_row(vectors, row), vectors->dim);
        ok = gv_proceed_at(cancel, row, error);
    }
    gv_noun_set set = {.feature = chosen->feature};
    gv_noun_vectors nouns = {0};
    gv_eraser eraser = {0};
    double moved = 0;
    work->map.normalizes = chosen->normalize;
    ok = ok && gv_arg_nouns(work->call, 2, &work->model, &set, error) &&
         gv_noun_vectors_gather(&nouns, &work->model, &set, false, error) &&
         (nouns.gender_count >= 2 ||
          gv_fail(error,
                  "erasure needs nouns of at least two genders, but the model has %zu of "
                  "the nouns, in %zu; check the table of nouns",
                  nouns.vectors.rows, nouns.gender_count)) &&
         gv_eraser_fit(&eraser, &nouns, chosen->shrinkage, cancel, error) &&
         gv_eraser_apply(&eraser, vectors, &moved, cancel, error) &&
         gv_eraser_as_affine(&eraser, &work->map, error);
    for (size_t id = 0; ok && id < set.words.count; id++)
        work->input_hash = gv_hash(set.words.strings[id], work->input_hash + set.genders[id]);
    gv_json_integer(&work->report, "nouns", (int64_t)nouns.vectors.rows);
    gv_json_integer(&work->report, "dropped", (int64_t)set.dropped);
    gv_json_integer(&work->report, "unknown", (int64_t)nouns.unknown);
    gv_json_integer(&work->report, "missing", (int64_t)set.missing);
    gv_json_integer(&work->report, "genders", (int64_t)nouns.gender_count);
    gv_json_integer(&work->report, "directions", (int64_t)eraser.detectors.rows);
    gv_json_real(&work->report, "shrinkage", eraser.shrinkage);
    gv_json_real(&work->report, "moved", moved);
    gv_noun_set_free(&set);
    gv_noun_vectors_free(&nouns);
    gv_eraser_free(&eraser);
    return ok;
}

static const gv_option ERASE_OPTIONS[] = {
    GV_BOOLEAN_OPTION(erase_settings, normalize, false, "scales every vector to length 1 first"),
    GV_REAL_OPTION(erase_settings, shrinkage, -1, 0, 1,
                   "how far to move the nouns' covariance towards a sphere",
                   .computed = "estimated"),
    GV_NOUN_FEATURE_OPTION(erase_settings),
    {0},
};

static bool erase(const gv_call *call, gv_error *error) {
    erase_settings settings;
    return gv_arg_options(call, 3, &settings, sizeof settings, error) &&
           gv_write_changed_copy(call, erase_copy, &settings, error);
}

const gv_function gv_erasure_functions[] = {
    {"gv_erase", "out, model, nouns, options", 3, GV_UNTRUSTED, .scalar = erase,
     .options = ERASE_OPTIONS,
     .summary = "Fills a model with another, after LEACE has erased the nouns' gender."},
    {0},
};
