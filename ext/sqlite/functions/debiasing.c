/*
 *     SELECT gv_debias('debiased', 'model', 'it', 'nouns');
 */
#include "base/hash.h"
#include "bias/debias.h"
#include "bias/usable_word.h"
#include "formats/language_code.h"
#include "formats/language_data.h"
#include "sqlite/functions/changed_copy.h"
#include "sqlite/plumbing/table_name.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"

#define BUILT_IN_PAIRS "definitional_pairs"

/* The distinct rows of a table of one or two words that the model has vectors for. */
typedef struct {
    const gv_removal *work;
    bool single; /* a lone word is listed as a pair with itself */
    gv_word_pair *pairs;
    size_t count;
    size_t capacity;
    size_t unknown; /* rows left out */
} word_list;

static bool add_listed(void *state, const gv_value *row, gv_error *error) {
    word_list *list = state;
    gv_str first = row[0].bytes, second = row[list->single ? 0 : 1].bytes;
    gv_word_pair pair = {GV_NO_ID, GV_NO_ID};
    const gv_model *model = &list->work->model;
    const gv_cancel *cancel = list->work->call->cancel;
    if (!gv_proceed_at(cancel, list->count + list->unknown, error))
        return false;
    if (first.data && second.data &&
        (!gv_find_usable(model, first, &pair.first, cancel, error) ||
         !gv_find_usable(model, second, &pair.second, cancel, error)))
        return false;
    if (pair.first == GV_NO_ID || pair.second == GV_NO_ID ||
        (!list->single && pair.first == pair.second)) {
        list->unknown++;
        return true;
    }
    if (!GV_RESERVE(list->pairs, list->capacity, list->count + 1, error))
        return false;
    list->pairs[list->count++] =
        pair.first < pair.second ? pair : (gv_word_pair){pair.second, pair.first};
    return true;
}

static int compare_pairs(const void *left, const void *right) {
    const gv_word_pair *a = left, *b = right;
    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    return (a->second > b->second) - (a->second < b->second);
}

static bool read_list(gv_removal *work, gv_rows *rows, word_list *list, gv_error *error) {
    list->work = work;
    if (!gv_rows_each(rows, add_listed, list, error))
        return false;
    if (list->count == 0)
        return true;
    qsort(list->pairs, list->count, sizeof *list->pairs, compare_pairs);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++)
        if (compare_pairs(&list->pairs[i], &list->pairs[kept - 1]) != 0)
            list->pairs[kept++] = list->pairs[i];
    list->count = kept;
    work->input_hash =
        gv_hash((gv_str){(const char *)list->pairs, kept * sizeof *list->pairs}, work->input_hash);
    return true;
}

/* The table `name` or, when there is none, the built-in pairs of the language of that name. */
static gv_rows *open_pairs(const gv_call *call, const char *name, gv_error *error) {
    static const gv_column columns[] = {
        {"word1", GV_TEXT, GV_NULLABLE}, {"word2", GV_TEXT, GV_NULLABLE}, {0}};
    gv_table_name table = {0};
    if (!gv_table_find(call->db, name, &table, error))
        return NULL;
    gv_language language; /* it_pairs is a table that is missing, not Italian */
    bool built_in = !table.name && strlen(name) <= strlen("it_IT") &&
                    gv_language_resolve(gv_str_of(name), &language, &(gv_error){0}) &&
                    gv_language_data_exists(language.code, BUILT_IN_PAIRS);
    gv_table_name_free(&table);
    return built_in ? gv_language_data(language.code, BUILT_IN_PAIRS, 2, error)
                    : gv_read_table(call, name, columns, error);
}

typedef struct {
    const char *equalize;
} debias_settings;

typedef struct {
    word_list defining, neutral, equalized;
} debias_lists;

static bool read_debias_lists(gv_removal *work, const debias_settings *settings,
                              debias_lists *lists, gv_error *error) {
    static const gv_column columns[] = {{"word", GV_TEXT, GV_NULLABLE}, {0}};
    const gv_call *call = work->call;
    const char *pairs = "";
    lists->neutral.single = true;
    if (!gv_arg_string(call, 2, &pairs, error) ||
        !read_list(work, open_pairs(call, pairs, error), &lists->defining, error))
        return false;
    if (lists->defining.count == 0)
        return gv_fail(error,
                       "the model has both words of no pair in '%.200s'; give pairs of its "
                       "own language, such as 'lei' and 'lui'",
                       pairs);
    return read_list(work, gv_arg_table(call, 3, columns, error), &lists->neutral, error) &&
           (!settings->equalize ||
            read_list(work, open_pairs(call, settings->equalize, error), &lists->equalized, error));
}

static void report_list(gv_json *report, const char *used, const char *unknown,
                        const word_list *list) {
    gv_json_integer(report, used, (int64_t)list->count);
    gv_json_integer(report, unknown, (int64_t)list->unknown);
}

static bool debias_copy(gv_removal *work, const void *settings, gv_error *error) {
    gv_matrix *vectors = &work->model.vectors;
    const gv_cancel *cancel = work->call->cancel;
    double *direction = gv_alloc(3 * vectors->dim, sizeof *direction, error), explained = 0;
    if (!direction)
        return false;
    double *scratch = direction + vectors->dim;
    debias_lists lists = {0};
    bool ok = read_debias_lists(work, settings, &lists, error) &&
              gv_debias_direction(vectors, lists.defining.pairs, lists.defining.count, direction,
                                  &explained, cancel, error) &&
              gv_debias_as_affine(direction, vectors->dim, &work->map, error);
    for (size_t i = 0; ok && i < lists.neutral.count; i++) {
        gv_debias_neutralize(vectors, lists.neutral.pairs[i].first, direction, scratch);
        ok = gv_proceed_at(cancel, i, error);
    }
    for (size_t i = 0; ok && i < lists.equalized.count; i++) {
        gv_debias_equalize(vectors, lists.equalized.pairs[i], direction, scratch);
        ok = gv_proceed_at(cancel, i, error);
    }
    report_list(&work->report, "pairs", "pairs_skipped", &lists.defining);
    report_list(&work->report, "words", "words_skipped", &lists.neutral);
    report_list(&work->report, "equalized", "equalized_skipped", &lists.equalized);
    gv_json_real(&work->report, "explained_variance", explained);
    free(lists.defining.pairs);
    free(lists.neutral.pairs);
    free(lists.equalized.pairs);
    free(direction);
    return ok;
}

static const gv_option DEBIAS_OPTIONS[] = {
    GV_TEXT_OPTION(debias_settings, equalize, NULL,
                   "more pairs, each made two mirror images across the gender direction"),
    {0}};

static bool debias(const gv_call *call, gv_error *error) {
    debias_settings settings;
    return gv_arg_options(call, 4, &settings, sizeof settings, error) &&
           gv_write_changed_copy(call, debias_copy, &settings, error);
}

const gv_function gv_debiasing_functions[] = {
    {"gv_debias", "out, model, pairs, words, options", 4, GV_UNTRUSTED, .scalar = debias,
     .options = DEBIAS_OPTIONS,
     .summary = "Fills a model with another, after the hard debiasing of Bolukbasi et al."},
    {0},
};
