/*
 *     SELECT gv_debias('debiased', 'model', 'it', 'nouns');
 *     SELECT gv_erase('erased', 'model', 'nouns');
 *
 * The writers that take gender out of a finished model. Each changes a copy in memory, so `out` may
 * be `model` itself.
 */
#include "base/hash.h"
#include "bias/debias.h"
#include "bias/erase.h"
#include "bias/usable_word.h"
#include "formats/language_code.h"
#include "formats/language_data.h"
#include "linalg/vector.h"
#include "sqlite/functions/noun_table.h"
#include "sqlite/plumbing/stored_replace.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_model.h"
#include "sqlite/tables/vectors_subwords.h"

#define BUILT_IN_PAIRS "definitional_pairs"

typedef struct {
    const gv_call *call;
    gv_model model; /* the copy */
    gv_json report; /* an open object */
    gv_subwords subwords;
    gv_affine map; /* for gv_transform */
    uint64_t input_hash;
} removal;

typedef bool removal_method(removal *work, const void *settings, gv_error *error);

/* Arguments 0 and 1 of the call are `out` and `model`. */
static bool write_changed_copy(const gv_call *call, removal_method *change, const void *settings,
                               gv_error *error) {
    if (gv_job_is_repeat(call, error))
        return !gv_failed(error);
    removal work = {.call = call};
    gv_output out = {gv_arg_stored(call, 0, &gv_vectors_kind, error), &work.model};
    gv_stored *table = out.table ? gv_arg_stored(call, 1, &gv_vectors_kind, error) : NULL;
    const gv_model *source = table ? gv_vectors_model(table, error) : NULL;
    if (!source)
        return false;
    if (source->vectors.rows == 0)
        return gv_fail(error, "the model is empty; train or load it first");
    work.input_hash = gv_model_hash(source, 0);
    gv_json_open(&work.report, NULL, '{');
    bool ok =
        gv_vectors_accepts_dim(out.table, source->vectors.dim, error) &&
        gv_model_copy(&work.model, source, call->cancel, error) &&
        gv_vectors_read_subwords(table, &work.subwords, error) &&
        gv_outputs_check(call, &out, 1,
                         (source->vectors.rows + work.subwords.vectors.rows) * source->vectors.dim,
                         error) &&
        change(&work, settings, error);
    gv_json_close(&work.report, '}');
    size_t values = work.model.vectors.rows * work.model.vectors.stride;
    if (ok && gv_finite_prefix(work.model.vectors.values, values) < values)
        ok = gv_fail(error, "a changed vector is too long for float32; normalize the model first");
    gv_provenance made = {call, call->options, settings, work.input_hash, &work.report};
    ok = ok && gv_vectors_replace_mapped(&out, &work.subwords, &work.map, &made, error) &&
         gv_return_json(call, &work.report, error);
    gv_model_free(&work.model);
    gv_json_free(&work.report);
    gv_subwords_free(&work.subwords);
    free(work.map.values);
    return ok;
}

/* The distinct rows of a table of one or two words that the model has vectors for. */
typedef struct {
    const removal *work;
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

static bool read_list(removal *work, gv_rows *rows, word_list *list, gv_error *error) {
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

static bool read_debias_lists(removal *work, const debias_settings *settings, debias_lists *lists,
                              gv_error *error) {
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

static bool debias_copy(removal *work, const void *settings, gv_error *error) {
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
           write_changed_copy(call, debias_copy, &settings, error);
}

typedef struct {
    bool normalize;
    double shrinkage;
    const char *feature;
} erase_settings;

static bool erase_copy(removal *work, const void *settings, gv_error *error) {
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
           write_changed_copy(call, erase_copy, &settings, error);
}

const gv_function gv_removal_functions[] = {
    {"gv_debias", "out, model, pairs, words, options", 4, GV_UNTRUSTED, .scalar = debias,
     .options = DEBIAS_OPTIONS,
     .summary = "Fills a model with another, after the hard debiasing of Bolukbasi et al."},
    {"gv_erase", "out, model, nouns, options", 3, GV_UNTRUSTED, .scalar = erase,
     .options = ERASE_OPTIONS,
     .summary = "Fills a model with another, after LEACE has erased the nouns' gender."},
    {0},
};
