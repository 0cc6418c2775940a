/*
 *     SELECT gv_gap(gv_similarity('model', word1, word2), gender1 = gender2) FROM simlex;
 *     SELECT gv_spearman(score, gv_similarity('model', word1, word2)) FROM simlex;
 */
#include "sqlite/functions/estimates.h"
#include "sqlite/registry.h"
#include "statistics/gap.h"
#include "statistics/reduction.h"
#include "statistics/spearman.h"

static bool step_gap(const gv_call *call, void *state, gv_error *error) {
    double row[2] = {0};
    if (!gv_finite_arguments(call, row, 2, error))
        return false;
    gv_gap_add(state, row[0], row[1] != 0);
    return true;
}

static bool finish_gap(const gv_call *call, void *state, gv_error *error) {
    (void)error;
    return gv_return(call, gv_real(gv_gap_of(state)));
}

static bool gap_reduction(const gv_call *call, gv_error *error) {
    double gaps[3] = {0};
    return gv_finite_arguments(call, gaps, 3, error) &&
           gv_return(call, gv_real(gv_gap_reduction(gaps[0], gaps[1], gaps[2])));
}

typedef struct {
    gv_gap_sample sample;
    gv_resampling settings; /* those of the group's first row */
    bool started;
} interval_state;

static const gv_option INTERVAL_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_resampling, resamples, 2000, 0, GV_MAX_RESAMPLES,
                      "for the interval, and again for p; 0 leaves them null"),
    GV_SEED_OPTION(gv_resampling, "of the resampling"),
    {0},
};

static bool step_interval(const gv_call *call, void *state, gv_error *error) {
    interval_state *self = state;
    double row[2] = {0};
    self->started =
        self->started || gv_arg_options(call, 2, &self->settings, sizeof self->settings, error);
    if (self->started && gv_finite_arguments(call, row, 2, error) &&
        gv_gap_sample_add(&self->sample, row[0], row[1] != 0, error))
        return true;
    /* SQLite finishes the aggregate even after an error, and that should cost nothing. */
    gv_gap_sample_free(&self->sample);
    return false;
}

static bool finish_interval(const gv_call *call, void *state, gv_error *error) {
    interval_state *self = state;
    const uint64_t *counts = self->sample.totals.counts;
    gv_estimate gap;
    double p;
    if (!gv_gap_test(&self->sample, &self->settings, &gap, &p, call->cancel, error))
        return false;
    gv_json json = {0};
    gv_open_estimate(&json, "gap", gap);
    gv_json_real(&json, "p", p);
    gv_json_integer(&json, "n", (int64_t)(counts[0] + counts[1]));
    return gv_return_object(call, &json, error);
}

static void release_interval(void *state) {
    gv_gap_sample_free(&((interval_state *)state)->sample);
}

typedef struct {
    gv_point *points;
    size_t count;
    size_t capacity;
} point_list;

static bool step_spearman(const gv_call *call, void *state, gv_error *error) {
    point_list *list = state;
    gv_point point = {0};
    if (!gv_arg_real(call, 0, &point.x, error) || !gv_arg_real(call, 1, &point.y, error) ||
        !GV_RESERVE(list->points, list->capacity, list->count + 1, error))
        return false;
    list->points[list->count++] = point;
    return true;
}

static bool finish_spearman(const gv_call *call, void *state, gv_error *error) {
    point_list *list = state;
    double rho;
    return gv_spearman(list->points, list->count, &rho, call->cancel, error) &&
           gv_return(call, gv_real(rho));
}

static void release_spearman(void *state) {
    free(((point_list *)state)->points);
}

static bool step_reduction(const gv_call *call, void *state, gv_error *error) {
    gv_reduction_sums *sums = state;
    double row[4] = {[3] = 1};
    sums->contrast = call->arguments[3] != NULL;
    if (sums->contrast && !gv_arg_given(call, 3))
        return true;
    if (!gv_finite_arguments(call, row, 4, error))
        return false;
    gv_reduction_add(&sums->groups[row[3] != 0], row[0], row[1], row[2]);
    return true;
}

static bool finish_reduction(const gv_call *call, void *state, gv_error *error) {
    const gv_reduction_sums *sums = state;
    gv_estimate reduction;
    const char *reason = gv_reduction_interval(sums, &reduction);
    gv_json json = {0};
    gv_open_estimate(&json, "reduction", reduction);
    gv_json_integer(&json, "n", (int64_t)(sums->groups[0].count + sums->groups[1].count));
    gv_json_text(&json, "reason", gv_str_of(reason));
    return gv_return_object(call, &json, error);
}

static const gv_aggregate GAP = {sizeof(gv_gap_sums), step_gap, finish_gap, NULL};
static const gv_aggregate INTERVAL = {sizeof(interval_state), step_interval, finish_interval,
                                      release_interval};
static const gv_aggregate REDUCTION = {sizeof(gv_reduction_sums), step_reduction, finish_reduction,
                                       NULL};
static const gv_aggregate SPEARMAN = {sizeof(point_list), step_spearman, finish_spearman,
                                      release_spearman};

const gv_function gv_measures_functions[] = {
    {"gv_gap", "value, same", 2, GV_PURE, .aggregate = &GAP,
     .summary = "The mean value of the same-gender rows, minus that of the others."},
    {"gv_gap_interval", "value, same, options", 2, GV_PURE, .aggregate = &INTERVAL,
     .options = INTERVAL_OPTIONS,
     .summary = "JSON with the gap of gv_gap, its 95% interval and a p-value."},
    {"gv_gap_reduction", "original, debiased, reference", 3, GV_PURE, .scalar = gap_reduction,
     .summary = "The share of a gap's excess over a reference that debiasing removed."},
    {"gv_spearman", "x, y", 2, GV_PURE, .aggregate = &SPEARMAN,
     .summary = "Spearman's rank correlation."},
    {"gv_reduction_interval", "before, after, reference, same", 3, GV_PURE, .aggregate = &REDUCTION,
     .summary = "JSON with a gap's reduction and its paired 95% interval."},
    {0},
};
