/*
 *     SELECT gv_align('en_in_it', 'en', 'it', 'dictionary');
 *     SELECT gv_align('en_in_it', 'en', 'it', NULL) ->> 'converged';
 *     SELECT source, target FROM gv_induce('en_in_it', 'it', 'test_words', 1);
 */
#include "alignment/alignment.h"

#include <inttypes.h>

#include "alignment/self_learning.h"
#include "base/hash.h"
#include "search/neighbor_rows.h"
#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/plumbing/stored_replace.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_search.h"
#include "sqlite/tables/vectors_subwords.h"

enum { MOST_REFINEMENTS = 1000 };

/* The model that an argument names, and the target that the next one does. */
typedef struct {
    gv_searcher source, target;
} model_pair;

static bool open_models(const gv_call *call, int index, int64_t threads, model_pair *models,
                        gv_error *error) {
    if (!gv_arg_searcher(call, index, NULL, threads, &models->source, error) ||
        !gv_arg_searcher(call, index + 1, NULL, threads, &models->target, error))
        return false;
    const gv_matrix *source = &models->source.model->vectors;
    const gv_matrix *target = &models->target.model->vectors;
    return source->rows == 0 || target->rows == 0 || source->dim == target->dim ||
           gv_fail(error,
                   "table '%s' has %zu dimensions and table '%s' has %zu; train both with "
                   "the same dim",
                   models->source.table->name.name, source->dim, models->target.table->name.name,
                   target->dim);
}

typedef struct {
    int64_t refinements;
    bool spelling;
    int64_t seed;
    int64_t threads;
} align_settings;

static const gv_option ALIGN_OPTIONS[] = {
    GV_INTEGER_OPTION(align_settings, refinements, 5, 0, MOST_REFINEMENTS,
                      "the most rounds after the first; 0 keeps the dictionary's rotation"),
    GV_BOOLEAN_OPTION(align_settings, spelling, true,
                      "with no dictionary, whether words spelled alike may give the first pairs"),
    GV_SEED_OPTION(align_settings, "with no dictionary, fixes the random choices"),
    GV_THREADS_OPTION(align_settings),
    {0},
};

static bool read_dictionary(const gv_call *call, int index, const model_pair *models,
                            gv_alignment_pairs *found, gv_error *error) {
    static const gv_column columns[] = {
        {"source", GV_TEXT, GV_NULLABLE}, {"target", GV_TEXT, GV_NULLABLE}, {0}};
    return gv_alignment_pairs_read(found, gv_arg_table(call, index, columns, error),
                                   models->source.model, models->target.model, call->cancel,
                                   error) &&
           (found->count > 0 ||
            gv_fail(error,
                    "none of the dictionary's %" PRId64 " rows has its source in '%s' and its "
                    "target in '%s'; check that both are filled, and the dictionary's direction",
                    found->entries, models->source.table->name.name,
                    models->target.table->name.name));
}

static bool learn_dictionary(const model_pair *models, const align_settings *settings,
                             gv_alignment_pairs *found, gv_learning_report *learning,
                             gv_error *error) {
    gv_learning_settings how = {settings->spelling, (uint64_t)settings->seed};
    return gv_self_learn(models->source.model, models->target.model, how, &models->source.means,
                         found, learning, error) &&
           (found->count > 0 ||
            gv_fail(error,
                    "no word of '%s' can be paired with one of '%s'; check that both are filled",
                    models->source.table->name.name, models->target.table->name.name));
}

static void write_report(const gv_alignment_pairs *found, const gv_learning_report *learning,
                         const gv_alignment *aligned, gv_json *report) {
    gv_json_open(report, NULL, '{');
    gv_json_integer(report, "words", (int64_t)aligned->model.vectors.rows);
    if (learning->runs > 0) {
        gv_json_boolean(report, "converged", learning->converged);
        gv_json_real(report, "agreement", learning->agreement);
        gv_json_integer(report, "runs", (int64_t)learning->runs);
        gv_json_text(report, "start", gv_str_of(learning->from_spelling ? "spelling" : "geometry"));
    } else {
        gv_json_integer(report, "entries", found->entries);
        gv_json_real(report, "coverage", (double)found->covered / (double)found->entries);
    }
    gv_json_integer(report, "pairs", (int64_t)aligned->first.pairs);
    gv_json_integer(report, "rank", (int64_t)aligned->first.rank);
    gv_json_real(report, "cosine", aligned->first.cosine);
    gv_json_integer(report, "refinements", (int64_t)aligned->refinements);
    gv_json_integer(report, "final_pairs", (int64_t)aligned->kept.pairs);
    gv_json_real(report, "final_cosine", aligned->kept.cosine);
    gv_json_integer(report, "kept_round", (int64_t)aligned->kept_round);
    gv_json_integer(report, "held_out", (int64_t)aligned->held_out);
    gv_json_close(report, '}');
}

static uint64_t input_hash(const model_pair *models, const gv_alignment_pairs *found) {
    gv_str pairs = {(const char *)found->pairs, found->count * sizeof *found->pairs};
    return gv_hash(pairs,
                   gv_model_hash(models->target.model, gv_model_hash(models->source.model, 0)));
}

static bool align(const gv_call *call, gv_error *error) {
    if (gv_job_is_repeat(call, error))
        return !gv_failed(error);
    align_settings settings;
    model_pair models;
    gv_alignment_pairs found = {0};
    gv_learning_report learning = {0};
    gv_alignment aligned = {0};
    gv_json report = {0};
    gv_subwords subwords = {0};
    gv_output output = {.content = &aligned.model};
    bool ok =
        gv_arg_options(call, 4, &settings, sizeof settings, error) &&
        (output.table = gv_arg_stored(call, 0, &gv_vectors_kind, error)) &&
        open_models(call, 1, settings.threads, &models, error) &&
        gv_vectors_accepts_dim(output.table, models.source.model->vectors.dim, error) &&
        gv_vectors_read_subwords(models.source.table, &subwords, error) &&
        gv_outputs_check(call, &output, 1,
                         (models.source.model->vectors.rows + subwords.vectors.rows) *
                             models.source.model->vectors.dim,
                         error) &&
        (gv_arg_given(call, 3) ? read_dictionary(call, 3, &models, &found, error)
                               : learn_dictionary(&models, &settings, &found, &learning, error)) &&
        gv_align(&(gv_anchors){models.source.model, models.target.model, found.pairs, found.count},
                 (size_t)settings.refinements, &models.source.means, &aligned, error);
    if (ok) {
        write_report(&found, &learning, &aligned, &report);
        gv_provenance made = {call, ALIGN_OPTIONS, &settings, input_hash(&models, &found), &report};
        ok = gv_return_json(call, &report, error) &&
             gv_vectors_replace_mapped(&output, &subwords, &aligned.rotation, &made, error);
    }
    free(found.pairs);
    gv_model_free(&aligned.model);
    gv_subwords_free(&subwords);
    free(aligned.rotation.values);
    gv_json_free(&report);
    return ok;
}

typedef enum { METRIC_CSLS, METRIC_COSINE } metric_choice;

typedef struct {
    int metric;
    int64_t threads;
} induce_settings;

static const gv_option INDUCE_OPTIONS[] = {
    GV_CHOICE_OPTION(induce_settings, metric, METRIC_CSLS, "csls|cosine", "how nearness is scored"),
    GV_THREADS_OPTION(induce_settings),
    {0},
};

static void *new_csls_memory(gv_stored *target, size_t *bytes, gv_error *error) {
    const gv_model *model = gv_vectors_model(target, error);
    if (!model)
        return NULL;
    *bytes = gv_csls_memory_bytes(model->vectors.rows);
    return gv_alloc(1, sizeof(gv_csls_memory), error);
}

static void release_csls_memory(void *memory) {
    gv_csls_forget(memory);
    free(memory);
}

/* The cache ties it to the target's generation, and it ties its terms to the source's. */
static const gv_cache_kind CSLS_MEMORY = {new_csls_memory, release_csls_memory};

static gv_rows *induce(const gv_call *call, gv_error *error) {
    static const gv_column columns[] = {{"word", GV_TEXT, GV_NULLABLE}, {0}};
    int64_t k = GV_DEFAULT_NEIGHBORS;
    induce_settings settings;
    model_pair models;
    if (!gv_arg_integer(call, 3, 0, INT64_MAX, &k, error) ||
        !gv_arg_options(call, 4, &settings, sizeof settings, error) ||
        !open_models(call, 0, settings.threads, &models, error))
        return NULL;
    gv_neighbor_request request = {.model = models.source.model,
                                   .candidates = models.target.model,
                                   .k = (size_t)k,
                                   .translating = true,
                                   .model_key = models.source.table->generation,
                                   .least = -1,
                                   .means = models.source.means};
    if (settings.metric == METRIC_CSLS &&
        !(request.csls = gv_cache_get(models.target.table, &CSLS_MEMORY, error)))
        return NULL;
    return gv_neighbor_rows(&request, gv_arg_table(call, 2, columns, error), error);
}

const gv_function gv_alignment_functions[] = {
    {"gv_align", "out, model, target, dictionary, options", 3, GV_UNTRUSTED, .scalar = align,
     .options = ALIGN_OPTIONS,
     .summary = "Fills a model with another, rotated into a second language's space, with or "
                "without a dictionary."},
    {"gv_induce", "model, target, words, k, options", 3, GV_READS_TABLES, .rows = induce,
     .columns = "source TEXT, target TEXT, score REAL, rank INTEGER", .options = INDUCE_OPTIONS,
     .summary = "Each word's best translations, by its neighbours in an aligned model."},
    {0},
};
