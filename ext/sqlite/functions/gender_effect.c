/*
 *     SELECT gap, probe FROM gv_gender_effect('model', 'nouns');
 *     SELECT word, gap FROM gv_gap_by_noun('model', 'nouns');
 */
#include "base/row_list.h"
#include "bias/all_pairs_interval.h"
#include "bias/probe.h"
#include "sqlite/functions/noun_table.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_model.h"

typedef struct {
    gv_resampling settings;
    gv_noun_set set;
    gv_noun_vectors nouns;
    gv_all_pairs pairs;
    size_t lone; /* nouns left out as the only one of their gender */
} measurement;

typedef gv_rows *tabulator(const measurement *measured, const gv_cancel *cancel, gv_error *error);

static gv_rows *measure(const gv_call *call, tabulator *tabulate, gv_error *error) {
    measurement self = {0};
    if (!gv_arg_options(call, 2, &self.settings, sizeof self.settings, error))
        return NULL;
    const gv_model *model = gv_arg_model(call, 0, error);
    gv_rows *rows = NULL;
    if (model && gv_arg_nouns(call, 1, model, &self.set, error) &&
        gv_noun_vectors_gather(&self.nouns, model, &self.set, true, error)) {
        self.lone = gv_noun_vectors_drop_lone(&self.nouns);
        if (gv_all_pairs_measure(&self.pairs, &self.nouns, call->cancel, error))
            rows = tabulate(&self, call->cancel, error);
    }
    gv_noun_set_free(&self.set);
    gv_noun_vectors_free(&self.nouns);
    gv_all_pairs_free(&self.pairs);
    return rows;
}

static bool count_genders(const measurement *measured, gv_json *json, gv_error *error) {
    const gv_noun_set *set = &measured->set;
    int64_t counts[GV_MAX_GENDERS] = {0};
    for (size_t noun = 0; noun < measured->nouns.vectors.rows; noun++)
        counts[set->genders[measured->nouns.words[noun]]]++;
    gv_json_open(json, NULL, '{');
    for (size_t label = 0; label < set->labels.count; label++)
        if (counts[label])
            gv_json_integer(json, set->labels.strings[label].data, counts[label]);
    gv_json_close(json, '}');
    return gv_json_check(json, error);
}

static gv_rows *effect_row(const measurement *measured, const gv_cancel *cancel, gv_error *error) {
    const gv_noun_vectors *nouns = &measured->nouns;
    gv_estimate gap, probe;
    gv_json genders = {0};
    gv_rows *rows = NULL;
    if (gv_all_pairs_interval(&measured->pairs, &measured->settings, &gap, cancel, error) &&
        gv_probe(nouns, &probe, cancel, error) && count_genders(measured, &genders, error)) {
        gv_value row[] = {gv_integer((int64_t)nouns->vectors.rows),
                          gv_integer((int64_t)(measured->set.dropped + measured->lone)),
                          gv_real(gap.value),
                          gv_real(gap.low),
                          gv_real(gap.high),
                          gv_real(probe.value),
                          gv_real(gv_probe_chance(nouns)),
                          gv_integer((int64_t)nouns->unknown),
                          gv_real(1 - measured->pairs.within),
                          gv_real(1 - measured->pairs.between),
                          gv_real(probe.low),
                          gv_real(probe.high),
                          gv_text(gv_buffer_str(&genders.text)),
                          gv_integer((int64_t)measured->set.missing)};
        gv_row_list *list = gv_row_list_new(GV_COUNT(row), error);
        rows = gv_row_list_finish(list, list && gv_row_list_add(list, row, error));
    }
    gv_json_free(&genders);
    return rows;
}

static const gv_option EFFECT_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_resampling, resamples, 1000, 0, GV_MAX_RESAMPLES,
                      "for the interval; 0 leaves it NULL"),
    GV_SEED_OPTION(gv_resampling, "of the resampling"),
    {0},
};

static gv_rows *gender_effect(const gv_call *call, gv_error *error) {
    return measure(call, effect_row, error);
}

static gv_rows *noun_rows(const measurement *measured, const gv_cancel *cancel, gv_error *error) {
    const gv_noun_set *set = &measured->set;
    size_t count = measured->nouns.vectors.rows;
    double *gaps = gv_alloc(count, sizeof *gaps, error);
    gv_row_list *list = gv_row_list_new(3, error);
    bool ok = gaps && list;
    if (ok)
        gv_all_pairs_by_noun(&measured->pairs, gaps);
    for (size_t noun = 0; ok && noun < count; noun++) {
        uint32_t word = measured->nouns.words[noun];
        gv_value row[] = {gv_text(set->as_given[word]),
                          gv_text(set->labels.strings[set->genders[word]]), gv_real(gaps[noun])};
        ok = gv_proceed_at(cancel, noun, error) && gv_row_list_add(list, row, error);
    }
    free(gaps);
    return gv_row_list_finish(list, ok);
}

static const gv_option NO_OPTIONS[] = {{0}};

static gv_rows *gap_by_noun(const gv_call *call, gv_error *error) {
    return measure(call, noun_rows, error);
}

const gv_function gv_gender_effect_functions[] = {
    {"gv_gender_effect", "model, nouns, options", 2, GV_READS_TABLES, .rows = gender_effect,
     .columns = "nouns INTEGER, dropped INTEGER, gap REAL, gap_low REAL, gap_high REAL, "
                "probe REAL, chance REAL, unknown INTEGER, within REAL, \"between\" REAL, "
                "probe_low REAL, probe_high REAL, genders TEXT, missing INTEGER",
     .options = EFFECT_OPTIONS,
     .summary =
         "How much gender a model holds: the gap over all pairs of nouns, and a probe's accuracy."},
    {"gv_gap_by_noun", "model, nouns, options", 2, GV_READS_TABLES, .rows = gap_by_noun,
     .columns = "word TEXT, gender TEXT, gap REAL", .options = NO_OPTIONS,
     .summary = "The gender gap of each noun in a model."},
    {0},
};
