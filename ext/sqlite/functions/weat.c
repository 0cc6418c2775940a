/*
 *     SELECT effect_size, p FROM gv_weat('model', 'weat-english.tsv', '{"test": "weat_6"}');
 *     SELECT difference, p FROM gv_weat_difference('erased', 'model', 'sets');
 */
#include "base/row_list.h"
#include "formats/weat_sets.h"
#include "formats/weat_translations.h"
#include "sqlite/functions/weat_words.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"

static gv_rows *one_row(const gv_value *row, size_t width, gv_error *error) {
    gv_row_list *list = gv_row_list_new(width, error);
    return gv_row_list_finish(list, list && gv_row_list_add(list, row, error));
}

static gv_rows *weat(const gv_call *call, gv_error *error) {
    gv_weat_settings settings;
    gv_weat_words words = {0};
    gv_weat_result result;
    gv_rows *rows = NULL;
    if (gv_arg_options(call, 2, &settings, sizeof settings, error) &&
        gv_arg_weat_words(call, 1, &settings, &words, error) &&
        gv_weat(words.tests, &settings.resampling, &result, call->cancel, error)) {
        const gv_weat_set *sets = words.tests->sets;
        gv_value row[] = {gv_real(result.effect_size),
                          gv_real(result.statistic),
                          gv_real(result.test.p),
                          gv_text(gv_buffer_str(&words.missing.text)),
                          gv_integer(result.test.exact),
                          gv_integer((int64_t)(sets[GV_WEAT_X].count + sets[GV_WEAT_Y].count)),
                          gv_integer((int64_t)(sets[GV_WEAT_A].count + sets[GV_WEAT_B].count)),
                          gv_integer((int64_t)gv_weat_smallest_set(words.tests))};
        rows = one_row(row, GV_COUNT(row), error);
    }
    gv_weat_words_free(&words);
    return rows;
}

static gv_rows *weat_difference(const gv_call *call, gv_error *error) {
    gv_weat_settings settings;
    gv_weat_words words = {0};
    gv_test found;
    gv_rows *rows = NULL;
    if (gv_arg_options(call, 3, &settings, sizeof settings, error) &&
        gv_arg_weat_words(call, 2, &settings, &words, error) &&
        gv_weat_difference(words.tests, &settings.resampling, &found, call->cancel, error)) {
        gv_value row[] = {gv_real(found.estimate.value), gv_real(found.p),
                          gv_text(gv_buffer_str(&words.missing.text))};
        rows = one_row(row, GV_COUNT(row), error);
    }
    gv_weat_words_free(&words);
    return rows;
}

static const gv_option RESAMPLING_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_resampling, resamples, 100000, 0, GV_MAX_RESAMPLES,
                      "for a p that is not exact; 0 leaves it NULL"),
    GV_SEED_OPTION(gv_resampling, "of the resampling"),
    {0},
};

static const gv_option OPTIONS[] = {
    GV_TEXT_OPTION(gv_weat_settings, test, NULL,
                   "takes only the rows with this in the column test"),
    GV_TEXT_OPTION(gv_weat_settings, language, NULL,
                   "takes only the rows with this in the column language"),
    GV_OPTION_GROUP(gv_weat_settings, resampling, RESAMPLING_OPTIONS),
    {0},
};

static const gv_option FILE_OPTIONS[] = GV_SHEET_OPTIONS(GV_SHEET_FORMAT_NAMES);

static gv_rows *read_weat(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_weat_sets_format, error);
}

static gv_rows *read_translations(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_weat_translations_format, error);
}

const gv_function gv_weat_functions[] = {
    {"gv_read_weat", "path, options", 1, GV_UNTRUSTED, .rows = read_weat,
     .columns =
         "test TEXT, role TEXT, word TEXT, language TEXT, \"set\" TEXT, file TEXT, line INTEGER",
     .options = FILE_OPTIONS, .summary = "The word sets of the association tests in a file."},
    {"gv_read_weat_translations", "path, options", 1, GV_UNTRUSTED, .rows = read_translations,
     .columns = "source TEXT, target TEXT, file TEXT, line INTEGER", .options = FILE_OPTIONS,
     .summary = "XWEAT's translations of the words of association tests, a row for each form."},
    {"gv_weat", "model, sets, options", 2, GV_READS_TABLES, .rows = weat,
     .columns = "effect_size REAL, statistic REAL, p REAL, missing TEXT, exact INTEGER, "
                "targets INTEGER, attributes INTEGER, smallest_set INTEGER",
     .options = OPTIONS,
     .summary = "The Word Embedding Association Test: whether X leans to A, and Y to B."},
    {"gv_weat_difference", "model1, model2, sets, options", 3, GV_READS_TABLES,
     .rows = weat_difference, .columns = "difference REAL, p REAL, missing TEXT",
     .options = OPTIONS,
     .summary = "One model's WEAT effect size less another's on the same words, with p."},
    {0},
};
