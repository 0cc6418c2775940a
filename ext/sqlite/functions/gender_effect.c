/*
 *     SELECT gap, probe FROM gv_gender_effect('model', 'nouns');
 *     SELECT measure, difference, p FROM gv_effect_difference('model', 'erased', 'nouns');
 *     SELECT word, gap FROM gv_gap_by_noun('model', 'nouns');
 */
#include "base/row_list.h"
#include "bias/all_pairs_interval.h"
#include "bias/gap_difference.h"
#include "bias/gap_permutation.h"
#include "bias/probe.h"
#include "sqlite/functions/measured_nouns.h"
#include "sqlite/registry.h"

typedef gv_rows *tabulator(const gv_measured_nouns *measured, const gv_resampling *settings,
                           const gv_cancel *cancel, gv_error *error);

static gv_rows *measure(const gv_call *call, int models, tabulator *tabulate, gv_error *error) {
    gv_effect_settings settings = {0};
    gv_measured_nouns measured = {0};
    gv_rows *rows = NULL;
    if (gv_arg_options(call, models + 1, &settings, sizeof settings, error) &&
        gv_arg_measured_nouns(call, models, settings.feature, &measured, error))
        rows = tabulate(&measured, &settings.resampling, call->cancel, error);
    gv_measured_nouns_free(&measured);
    return rows;
}

static bool count_genders(const gv_measured_nouns *measured, gv_json *json, gv_error *error) {
    const gv_noun_set *set = &measured->set;
    int64_t counts[GV_MAX_GENDERS] = {0};
    for (size_t noun = 0; noun < measured->nouns->vectors.rows; noun++)
        counts[set->genders[measured->nouns->words[noun]]]++;
    gv_json_open(json, NULL, '{');
    for (size_t label = 0; label < set->labels.count; label++)
        if (counts[label])
            gv_json_integer(json, set->labels.strings[label].data, counts[label]);
    gv_json_close(json, '}');
    return gv_json_check(json, error);
}

static gv_rows *effect_row(const gv_measured_nouns *measured, const gv_resampling *settings,
                           const gv_cancel *cancel, gv_error *error) {
    const gv_noun_vectors *nouns = measured->nouns;
    gv_estimate gap, probe;
    double p;
    gv_json genders = {0};
    gv_rows *rows = NULL;
    if (gv_all_pairs_interval(measured->pairs, settings, &gap, cancel, error) &&
        gv_gap_permutation_p(measured->pairs, settings, &p, cancel, error) &&
        gv_probe(nouns, &probe, cancel, error) && count_genders(measured, &genders, error)) {
        gv_value row[] = {gv_integer((int64_t)nouns->vectors.rows),
                          gv_integer((int64_t)(measured->set.dropped + measured->lone)),
                          gv_real(gap.value),
                          gv_real(gap.low),
                          gv_real(gap.high),
                          gv_real(probe.value),
                          gv_real(gv_probe_chance(nouns)),
                          gv_integer((int64_t)nouns->unknown),
                          gv_real(1 - measured->pairs->within),
                          gv_real(1 - measured->pairs->between),
                          gv_real(probe.low),
                          gv_real(probe.high),
                          gv_text(gv_buffer_str(&genders.text)),
                          gv_integer((int64_t)measured->set.missing),
                          gv_real(p),
                          gv_integer((int64_t)nouns->lemma_count)};
        gv_row_list *list = gv_row_list_new(GV_COUNT(row), error);
        rows = gv_row_list_finish(list, list && gv_row_list_add(list, row, error));
    }
    gv_json_free(&genders);
    return rows;
}

static const gv_option RESAMPLING_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_resampling, resamples, 1000, 0, GV_MAX_RESAMPLES,
                      "for the gap's interval and p; 0 leaves them NULL"),
    GV_SEED_OPTION(gv_resampling, "of the resampling"),
    {0},
};

static const gv_option EFFECT_OPTIONS[] = {
    GV_OPTION_GROUP(gv_effect_settings, resampling, RESAMPLING_OPTIONS),
    GV_NOUN_FEATURE_OPTION(gv_effect_settings),
    {0},
};

static gv_rows *gender_effect(const gv_call *call, gv_error *error) {
    return measure(call, 1, effect_row, error);
}

static gv_rows *difference_rows(const gv_measured_nouns *measured, const gv_resampling *settings,
                                const gv_cancel *cancel, gv_error *error) {
    static const char *const MEASURES[] = {"gap", "probe"};
    gv_test tests[GV_COUNT(MEASURES)];
    gv_row_list *list = gv_row_list_new(6, error);
    bool ok = list && gv_gap_difference(measured->pairs, settings, &tests[0], cancel, error) &&
              gv_probe_difference(measured->nouns, &tests[1], cancel, error);
    for (size_t i = 0; ok && i < GV_COUNT(MEASURES); i++) {
        const gv_estimate *found = &tests[i].estimate;
        gv_value row[] = {
            gv_text_of(MEASURES[i]), gv_real(found->value),
            gv_real(found->low),     gv_real(found->high),
            gv_real(tests[i].p),     gv_integer((int64_t)measured->nouns->vectors.rows)};
        ok = gv_row_list_add(list, row, error);
    }
    return gv_row_list_finish(list, ok);
}

static gv_rows *effect_difference(const gv_call *call, gv_error *error) {
    return measure(call, 2, difference_rows, error);
}

static gv_rows *noun_rows(const gv_measured_nouns *measured, const gv_resampling *settings,
                          const gv_cancel *cancel, gv_error *error) {
    (void)settings;
    const gv_noun_set *set = &measured->set;
    size_t count = measured->nouns->vectors.rows;
    double *gaps = gv_alloc(count, sizeof *gaps, error);
    gv_row_list *list = gv_row_list_new(3, error);
    bool ok = gaps && list;
    if (ok)
        gv_all_pairs_by_noun(measured->pairs, gaps);
    for (size_t noun = 0; ok && noun < count; noun++) {
        uint32_t word = measured->nouns->words[noun];
        gv_value row[] = {gv_text(set->as_given[word]),
                          gv_text(set->labels.strings[set->genders[word]]), gv_real(gaps[noun])};
        ok = gv_proceed_at(cancel, noun, error) && gv_row_list_add(list, row, error);
    }
    free(gaps);
    return gv_row_list_finish(list, ok);
}

static const gv_option BY_NOUN_OPTIONS[] = {GV_NOUN_FEATURE_OPTION(gv_effect_settings), {0}};

static gv_rows *gap_by_noun(const gv_call *call, gv_error *error) {
    return measure(call, 1, noun_rows, error);
}

const gv_function gv_gender_effect_functions[] = {
    {"gv_gender_effect", "model, nouns, options", 2, GV_READS_TABLES, .rows = gender_effect,
     .columns =
         "nouns INTEGER, dropped INTEGER, gap REAL, gap_low REAL, gap_high REAL, "
         "probe REAL, chance REAL, unknown INTEGER, within REAL, \"between\" REAL, "
         "probe_low REAL, probe_high REAL, genders TEXT, missing INTEGER, p REAL, lemmas INTEGER",
     .options = EFFECT_OPTIONS,
     .summary =
         "How much gender a model holds: the gap over all pairs of nouns, and a probe's accuracy."},
    {"gv_effect_difference", "model1, model2, nouns, options", 3, GV_READS_TABLES,
     .rows = effect_difference,
     .columns = "measure TEXT, difference REAL, low REAL, high REAL, p REAL, nouns INTEGER",
     .options = EFFECT_OPTIONS,
     .summary =
         "One model's gap and probe less another's on the same nouns, with intervals and p."},
    {"gv_gap_by_noun", "model, nouns, options", 2, GV_READS_TABLES, .rows = gap_by_noun,
     .columns = "word TEXT, gender TEXT, gap REAL", .options = BY_NOUN_OPTIONS,
     .summary = "The gender gap of each noun in a model."},
    {0},
};
