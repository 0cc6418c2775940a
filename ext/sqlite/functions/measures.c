/*
 *     SELECT gv_gap(gv_similarity('model', word1, word2), gender1 = gender2) FROM simlex;
 *     SELECT gv_spearman(score, gv_similarity('model', word1, word2)) FROM simlex;
 *     SELECT gap, probe FROM gv_gender_effect('model', 'nouns');
 */
#include <math.h>

#include "base/row_list.h"
#include "bias/all_pairs.h"
#include "bias/probe.h"
#include "sqlite/functions/noun_table.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_model.h"
#include "statistics/gap.h"
#include "statistics/spearman.h"

/* Reads the first `count` arguments. */
static bool finite_arguments(const gv_call *call, double *numbers, int count, gv_error *error) {
    for (int i = 0; i < count; i++) {
        if (!gv_arg_real(call, i, &numbers[i], error))
            return false;
        if (!isfinite(numbers[i]))
            return gv_fail(error, "argument '%.*s' must be finite", GV_SHOW(gv_arg_name(call, i)));
    }
    return true;
}

static bool step_gap(const gv_call *call, void *state, gv_error *error) {
    double row[2] = {0};
    if (!finite_arguments(call, row, 2, error))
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
    return finite_arguments(call, gaps, 3, error) &&
           gv_return(call, gv_real(gv_gap_reduction(gaps[0], gaps[1], gaps[2])));
}

typedef struct {
    gv_gap_sample sample;
    gv_resampling settings; /* those of the group's first row */
    bool started;
} interval_state;

static bool step_interval(const gv_call *call, void *state, gv_error *error) {
    static const gv_option options[] = {
        GV_INTEGER_OPTION(gv_resampling, resamples, 2000, 0, GV_MAX_RESAMPLES),
        GV_SEED_OPTION(gv_resampling),
        {0},
    };
    interval_state *self = state;
    double row[2] = {0};
    self->started = self->started ||
                    gv_arg_options(call, 2, options, &self->settings, sizeof self->settings, error);
    if (self->started && finite_arguments(call, row, 2, error) &&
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
    gv_json_open(&json, NULL, '{');
    gv_json_real(&json, "gap", gap.value);
    gv_json_real(&json, "low", gap.low);
    gv_json_real(&json, "high", gap.high);
    gv_json_real(&json, "p", p);
    gv_json_integer(&json, "n", (int64_t)(counts[0] + counts[1]));
    gv_json_close(&json, '}');
    bool ok = gv_return_json(call, &json, error);
    gv_json_free(&json);
    return ok;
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

static gv_rows *effect_row(const gv_noun_vectors *nouns, size_t dropped,
                           const gv_resampling *settings, const gv_cancel *cancel,
                           gv_error *error) {
    gv_estimate gap;
    double probe;
    if (!gv_all_pairs_gap(nouns, settings, &gap, cancel, error) ||
        !gv_probe(nouns, &probe, cancel, error))
        return NULL;
    gv_value row[] = {gv_integer((int64_t)nouns->vectors.rows),
                      gv_integer((int64_t)dropped),
                      gv_real(gap.value),
                      gv_real(gap.low),
                      gv_real(gap.high),
                      gv_real(probe),
                      gv_real(gv_probe_chance(nouns)),
                      gv_integer((int64_t)nouns->unknown)};
    gv_row_list *list = gv_row_list_new(GV_COUNT(row), error);
    return gv_row_list_finish(list, list && gv_row_list_add(list, row, error));
}

static gv_rows *gender_effect(const gv_call *call, gv_error *error) {
    static const gv_option options[] = {
        GV_INTEGER_OPTION(gv_resampling, resamples, 1000, 0, GV_MAX_RESAMPLES),
        GV_SEED_OPTION(gv_resampling),
        {0},
    };
    gv_resampling settings;
    if (!gv_arg_options(call, 2, options, &settings, sizeof settings, error))
        return NULL;
    const gv_model *model = gv_arg_model(call, 0, error);
    gv_noun_set set = {0};
    gv_noun_vectors nouns = {0};
    gv_rows *rows = NULL;
    if (model && gv_arg_nouns(call, 1, &model->words, &set, error) &&
        gv_noun_vectors_gather(&nouns, model, &set, true, error))
        rows = effect_row(&nouns, set.dropped, &settings, call->cancel, error);
    gv_noun_set_free(&set);
    gv_noun_vectors_free(&nouns);
    return rows;
}

static const gv_aggregate GAP = {sizeof(gv_gap_sums), step_gap, finish_gap, NULL};
static const gv_aggregate INTERVAL = {sizeof(interval_state), step_interval, finish_interval,
                                      release_interval};
static const gv_aggregate SPEARMAN = {sizeof(point_list), step_spearman, finish_spearman,
                                      release_spearman};

const gv_function gv_measures_functions[] = {
    {"gv_gap", "value, same", 2, GV_PURE, .aggregate = &GAP},
    {"gv_gap_interval", "value, same, options", 2, GV_PURE, .aggregate = &INTERVAL},
    {"gv_gap_reduction", "original, debiased, reference", 3, GV_PURE, .scalar = gap_reduction},
    {"gv_spearman", "x, y", 2, GV_PURE, .aggregate = &SPEARMAN},
    {"gv_gender_effect", "model, nouns, options", 2, GV_READS_TABLES, .rows = gender_effect,
     .columns = "nouns INTEGER, dropped INTEGER, gap REAL, gap_low REAL, gap_high REAL, "
                "probe REAL, chance REAL, unknown INTEGER"},
    {0},
};
