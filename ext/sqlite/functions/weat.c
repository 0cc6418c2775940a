/*
 *     CREATE TABLE sets AS SELECT * FROM gv_read_weat('weat-english.tsv');
 *     SELECT effect_size, p FROM gv_weat('model', 'sets', '{"test": "weat_6"}');
 */
#include "bias/weat.h"

#include "bias/usable_word.h"
#include "formats/weat_sets.h"
#include "sqlite/functions/listed_words.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"

enum { TEST, ROLE, WORD, LANGUAGE };
enum { LISTED_WORD, LISTED_ROLE, LISTED_WIDTH };

static const gv_column COLUMNS[] = {{"test", GV_TEXT, GV_OPTIONAL},
                                    {"role", GV_TEXT, GV_NULLABLE},
                                    {"word", GV_TEXT, GV_NULLABLE},
                                    {"language", GV_TEXT, GV_OPTIONAL},
                                    {0}};

typedef struct {
    const char *test, *language;
    gv_resampling resampling;
} weat_settings;

typedef struct {
    const weat_settings *settings;
    gv_row_list *list;  /* word, and its role as a number */
    gv_buffer first[2]; /* the test and language of the first row */
    size_t given[GV_WEAT_ROLES];
} chosen_rows;

/* The words of two tests, or of two languages, would make one test that means nothing. */
static bool check_single(chosen_rows *self, const gv_value *row, int column, gv_error *error) {
    gv_buffer *first = &self->first[column == LANGUAGE];
    if (self->list->count == 0)
        return gv_buffer_set(first, row[column].bytes, error);
    return gv_str_equal(gv_buffer_str(first), row[column].bytes) ||
           gv_fail(error,
                   "the sets have more than one %s, '%.*s' and '%.*s'; choose with the option %s",
                   COLUMNS[column].name, GV_SHOW(gv_buffer_str(first)), GV_SHOW(row[column].bytes),
                   COLUMNS[column].name);
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    chosen_rows *self = state;
    const char *test = self->settings->test, *language = self->settings->language;
    if (row[WORD].type == GV_NULL || (test && !gv_str_is(row[TEST].bytes, test)) ||
        (language && !gv_str_is(row[LANGUAGE].bytes, language)))
        return true;
    int role = gv_weat_role(row[ROLE].bytes);
    if (role < 0)
        return gv_fail(
            error, "the role '%.*s' is none of X and Y, the targets, or A and B, the attributes",
            GV_SHOW(row[ROLE].bytes));
    self->given[role]++;
    return check_single(self, row, TEST, error) && check_single(self, row, LANGUAGE, error) &&
           gv_row_list_add(self->list, (gv_value[]){row[WORD], gv_integer(role)}, error);
}

static bool read_sets(const gv_call *call, chosen_rows *self, gv_error *error) {
    const char *name = "";
    const gv_read_settings reading = {0};
    bool ok = gv_arg_string(call, 1, &name, error) &&
              gv_rows_each(gv_read_table_or_files(call, name, COLUMNS, &gv_weat_sets_format,
                                                  &reading, error),
                           add_row, self, error);
    gv_buffer_free(&self->first[0]);
    gv_buffer_free(&self->first[1]);
    for (int role = 0; ok && role < GV_WEAT_ROLES; role++)
        ok = self->given[role] > 0 ||
             gv_fail(error, "no word has the role %s; a test needs X, Y, A and B%s",
                     gv_weat_role_name(role),
                     self->settings->test || self->settings->language
                         ? ", so check the options test and language"
                         : "");
    return ok;
}

/* By row of the model, a bit for each role. Adds the other words to `missing`, once each. */
static bool mark_roles(const gv_row_list *list, const gv_model *model, uint8_t *roles,
                       gv_json *missing, const gv_cancel *cancel, gv_error *error) {
    gv_string_table listed = {0};
    bool ok = true;
    gv_json_open(missing, NULL, '[');
    for (size_t i = 0; ok && i < list->count; i++) {
        const gv_value *row = gv_row_list_row(list, i);
        size_t before = listed.count;
        uint32_t found = GV_NO_ID, id;
        ok = gv_proceed_at(cancel, i, error) &&
             gv_find_usable(model, row[LISTED_WORD].bytes, &found, cancel, error);
        if (ok && found != GV_NO_ID)
            roles[found] |= (uint8_t)(1 << row[LISTED_ROLE].integer);
        else if ((ok = ok && gv_string_table_add(&listed, row[LISTED_WORD].bytes, &id, error)) &&
                 id == before)
            gv_json_text(missing, NULL, row[LISTED_WORD].bytes);
    }
    gv_json_close(missing, ']');
    gv_string_table_free(&listed);
    return ok && gv_json_check(missing, error);
}

static gv_rows *test_sets(const gv_call *call, const chosen_rows *chosen, const gv_model *model,
                          gv_error *error) {
    size_t words = model->vectors.rows;
    uint8_t *roles = gv_alloc(words, sizeof *roles, error);
    uint32_t *members = gv_alloc(words, GV_WEAT_ROLES * sizeof *members, error);
    gv_json missing = {0};
    gv_weat_set sets[GV_WEAT_ROLES] = {0};
    bool ok =
        roles && members && mark_roles(chosen->list, model, roles, &missing, call->cancel, error);
    for (size_t role = 0; ok && role < GV_WEAT_ROLES; role++) {
        sets[role].rows = members + role * words;
        for (uint32_t row = 0; row < words; row++)
            if (roles[row] >> role & 1)
                sets[role].rows[sets[role].count++] = row;
    }
    gv_weat_result result;
    gv_rows *rows = NULL;
    if (ok && gv_weat(&model->vectors, sets, &chosen->settings->resampling, &result, call->cancel,
                      error)) {
        gv_value row[] = {
            gv_real(result.effect_size),
            gv_real(result.statistic),
            gv_real(result.test.p),
            gv_text(gv_buffer_str(&missing.text)),
            gv_integer(result.test.exact),
            gv_integer((int64_t)(sets[GV_WEAT_X].count + sets[GV_WEAT_Y].count)),
            gv_integer((int64_t)(sets[GV_WEAT_A].count + sets[GV_WEAT_B].count)),
            gv_integer((int64_t)gv_min_size(gv_min_size(sets[0].count, sets[1].count),
                                            gv_min_size(sets[2].count, sets[3].count)))};
        gv_row_list *list = gv_row_list_new(GV_COUNT(row), error);
        rows = gv_row_list_finish(list, list && gv_row_list_add(list, row, error));
    }
    gv_json_free(&missing);
    free(roles);
    free(members);
    return rows;
}

static gv_rows *weat(const gv_call *call, gv_error *error) {
    weat_settings settings;
    chosen_rows chosen = {.settings = &settings};
    gv_model model = {0};
    gv_rows *rows = NULL;
    if (gv_arg_options(call, 2, &settings, sizeof settings, error) &&
        (chosen.list = gv_row_list_new(LISTED_WIDTH, error)) && read_sets(call, &chosen, error) &&
        gv_arg_listed_vectors(call, 0, chosen.list, &model, error))
        rows = test_sets(call, &chosen, &model, error);
    gv_row_list_finish(chosen.list, false);
    gv_model_free(&model);
    return rows;
}

static const gv_option RESAMPLING_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_resampling, resamples, 100000, 0, GV_MAX_RESAMPLES,
                      "for a p that is not exact; 0 leaves it NULL"),
    GV_SEED_OPTION(gv_resampling, "of the resampling"),
    {0},
};

static const gv_option OPTIONS[] = {
    GV_TEXT_OPTION(weat_settings, test, NULL, "takes only the rows with this in the column test"),
    GV_TEXT_OPTION(weat_settings, language, NULL,
                   "takes only the rows with this in the column language"),
    GV_OPTION_GROUP(weat_settings, resampling, RESAMPLING_OPTIONS),
    {0},
};

static const gv_option FILE_OPTIONS[] = GV_SHEET_OPTIONS(GV_SHEET_FORMAT_NAMES);

static gv_rows *read_weat(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_weat_sets_format, error);
}

const gv_function gv_weat_functions[] = {
    {"gv_read_weat", "path, options", 1, GV_UNTRUSTED, .rows = read_weat,
     .columns =
         "test TEXT, role TEXT, word TEXT, language TEXT, \"set\" TEXT, file TEXT, line INTEGER",
     .options = FILE_OPTIONS, .summary = "The word sets of the association tests in a file."},
    {"gv_weat", "model, sets, options", 2, GV_READS_TABLES, .rows = weat,
     .columns = "effect_size REAL, statistic REAL, p REAL, missing TEXT, exact INTEGER, "
                "targets INTEGER, attributes INTEGER, smallest_set INTEGER",
     .options = OPTIONS,
     .summary = "The Word Embedding Association Test: whether X leans to A, and Y to B."},
    {0},
};
