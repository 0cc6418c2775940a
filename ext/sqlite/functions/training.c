/* SELECT gv_train('model', 'it-*.txt.zst', '{"dim": 100, "context_map": "to_fem"}'); */
#include <math.h>
#include <unistd.h>

#include "base/workers.h"
#include "linalg/skipgram_batch.h"
#include "phrases/phrase_vectors.h"
#include "sqlite/functions/train_start.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/stored_room.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors.h"
#include "sqlite/tables/vectors_subwords.h"
#include "training/defaults.h"
#include "training/progress_bar.h"
#include "training/warm_start.h"

enum { DEFAULT_DIM = 300, MOST_EPOCHS = 100000 };

typedef enum { PROGRESS_AUTO, PROGRESS_ON, PROGRESS_OFF } progress_choice;

static const gv_option TRAINING_OPTIONS[] = {
    GV_CHOICE_OPTION(gv_training_settings, architecture, GV_SKIPGRAM, GV_ARCHITECTURE_NAMES,
                     "a word predicts each context, or the mean of its contexts predicts it"),
    GV_CHOICE_OPTION(gv_training_settings, cbow_side, GV_AUTO_SIDE, GV_CBOW_SIDE_NAMES,
                     "CBOW's words are predicted, or in plain text with no context_map averaged"),
    GV_INTEGER_OPTION(gv_training_settings, dim, GV_NOT_GIVEN, 1, GV_MAX_DIM, "dimensions",
                      .computed = "init's, else the table's dim=, else 300"),
    GV_INTEGER_OPTION(gv_training_settings, negative, 15, 1, GV_MAX_NEGATIVES,
                      "noise contexts for each pair"),
    GV_INTEGER_OPTION(gv_training_settings, epochs, GV_NOT_GIVEN, 1, MOST_EPOCHS,
                      "passes over the corpus", .computed = "chosen by corpus size"),
    GV_REAL_OPTION(gv_training_settings, alpha, GV_NOT_GIVEN, 1e-12, 1e12,
                   "the first learning rate, which falls linearly",
                   .computed = "chosen by corpus size"),
    GV_BOOLEAN_OPTION(gv_training_settings, shuffle, true,
                      "takes the corpus in a new random order each epoch"),
    GV_INTEGER_OPTION(gv_training_settings, min_n, GV_NOT_GIVEN, 0, GV_MAX_SUBWORD_LENGTH,
                      "the characters of the shortest n-gram", .computed = "3 if max_n is set"),
    GV_INTEGER_OPTION(gv_training_settings, max_n, GV_NOT_GIVEN, 0, GV_MAX_SUBWORD_LENGTH,
                      "the characters of the longest n-gram; 0 is off",
                      .computed = "6 if min_n is set, else 0"),
    GV_INTEGER_OPTION(gv_training_settings, buckets, GV_NOT_GIVEN, 0, GV_MAX_BUCKETS,
                      "how many vectors the n-grams are hashed to",
                      .computed = "2,000,000 with n-grams"),
    GV_THREADS_OPTION(gv_training_settings),
    {0},
};

const gv_option gv_train_options[] = {
    GV_OPTION_GROUP(gv_train_settings, training, TRAINING_OPTIONS),
    GV_OPTION_GROUP(gv_train_settings, input, gv_paired_options),
    GV_INTEGER_OPTION(gv_train_settings, phrases, 0, 0, GV_MAX_WORDS,
                      "how many of the commonest phrases of two and three words get vectors too"),
    GV_TEXT_OPTION(gv_train_settings, init, NULL, "a model to go on from; new words are added"),
    GV_TEXT_OPTION(gv_train_settings, checkpoint, NULL,
                   "a file that is saved each epoch, and from which the same call resumes"),
    GV_TEXT_OPTION(gv_train_settings, context_vectors, NULL,
                   "a second gv_vectors table, to fill with the contexts' vectors"),
    GV_CHOICE_OPTION(gv_train_settings, progress, PROGRESS_AUTO, "auto|true/1|false/0",
                     "a bar on standard error; auto shows it on a terminal"),
    GV_TEXT_OPTION(gv_train_settings, on_progress, NULL,
                   "a SQL function to call with the tokens done, their total and the loss"),
    {0},
};

static void choose_defaults(gv_train_settings *settings, int64_t tokens) {
    gv_training_settings *training = &settings->training;
    if (training->epochs == GV_NOT_GIVEN)
        training->epochs = gv_default_epochs(tokens);
    if (training->alpha == GV_NOT_GIVEN)
        training->alpha = gv_default_alpha(tokens, training->epochs);
    if (settings->input.pairing.sample == GV_NOT_GIVEN)
        settings->input.pairing.sample = gv_default_sample(tokens, training->epochs);
}

/* The averaged side has the better vectors, but where contexts are not words it holds those. */
static void choose_side(gv_training_settings *training, const gv_paired_corpus *input) {
    bool contexts_are_words =
        !input->map && gv_context_tokens(&input->corpus) == &input->corpus.words;
    if (training->architecture == GV_CBOW && training->cbow_side == GV_AUTO_SIDE)
        training->cbow_side = contexts_are_words ? GV_AVERAGED_SIDE : GV_PREDICTED_SIDE;
}

bool gv_read_for_training(const gv_call *call, int corpus_index, gv_train_settings *settings,
                          gv_paired_corpus *input, gv_error *error) {
    if (!gv_paired_read(call, corpus_index, &settings->input,
                        gv_thread_count(settings->training.threads), input, error))
        return false;
    choose_defaults(settings, input->corpus.words.total);
    choose_side(&settings->training, input);
    return gv_paired_prepare(call, &settings->input, input, error);
}

typedef struct {
    bool show_bar;
    gv_progress_bar bar;
    sqlite3_stmt *callback; /* may be NULL */
} watcher;

static bool blame_callback(gv_error *error) {
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "option 'on_progress'");
    return false;
}

static bool start_watching(const gv_call *call, const gv_train_settings *settings, watcher *self,
                           gv_error *error) {
    self->show_bar = settings->progress == PROGRESS_ON ||
                     (settings->progress == PROGRESS_AUTO && isatty(STDERR_FILENO));
    if (!settings->on_progress)
        return true;
    self->callback =
        gv_sql_prepare(call->db, error, "SELECT \"%w\"(?1, ?2, ?3)", settings->on_progress);
    return self->callback || blame_callback(error);
}

static bool tell_progress(void *state, int64_t done, int64_t total, double loss, gv_error *error) {
    watcher *self = state;
    gv_value values[] = {gv_integer(done), gv_integer(total), gv_real(loss)};
    if (self->show_bar)
        gv_progress_bar_draw(&self->bar, done, total, loss);
    return !self->callback || gv_sql_run(self->callback, values, GV_COUNT(values), error) ||
           blame_callback(error);
}

typedef struct {
    gv_output tables[2];
    size_t count;
} output_list;

/* Opens the outputs and settles the dimension: the option's, else a declared one, else 300. */
static bool open_outputs(const gv_call *call, gv_train_settings *settings,
                         const gv_trained *trained, output_list *outputs, gv_error *error) {
    gv_output *tables = outputs->tables;
    tables[0] = (gv_output){gv_arg_stored(call, 0, &gv_vectors_kind, error), &trained->words};
    outputs->count = settings->context_vectors ? 2 : 1;
    if (tables[0].table && settings->context_vectors)
        tables[1] =
            (gv_output){gv_stored_open(call, settings->context_vectors, &gv_vectors_kind, error),
                        &trained->contexts};
    if (gv_failed(error))
        return false;

    size_t dim = settings->training.dim > 0 ? (size_t)settings->training.dim : 0;
    for (size_t i = 0; dim == 0 && i < outputs->count; i++)
        if (!gv_vectors_declared_dim(tables[i].table, &dim, error))
            return false;
    settings->training.dim = dim ? (int64_t)dim : DEFAULT_DIM;
    for (size_t i = 0; i < outputs->count; i++)
        if (!gv_vectors_accepts_dim(tables[i].table, (size_t)settings->training.dim, error))
            return false;
    return gv_outputs_check(call, tables, outputs->count, 0, error);
}

static bool check_room(const output_list *outputs, const gv_paired_corpus *input,
                       const gv_init_model *init, const gv_training_settings *settings,
                       const gv_cancel *cancel, gv_error *error) {
    const gv_pairing *pairing = &input->pairing;
    size_t subwords = 0, old_words = init->words ? init->words->vectors.rows : 0;
    if (settings->max_n > 0 &&
        !gv_count_used_buckets(&pairing->targets, gv_scheme_of(settings), &subwords, cancel, error))
        return false;
    size_t rows = gv_max_size(pairing->targets.count, old_words) +
                  gv_max_size(subwords, init->subwords.vectors.rows) +
                  (outputs->count > 1 ? pairing->contexts.count : 0);
    return gv_outputs_check_room(outputs->tables, outputs->count, rows * (size_t)settings->dim,
                                 input->corpus.ids.written * sizeof(uint32_t), error);
}

static void write_report(const gv_train_settings *settings, const gv_paired_corpus *input,
                         const gv_trained *trained, double seconds, gv_json *report) {
    gv_json_open(report, NULL, '{');
    gv_paired_report(input, report);
    if (settings->phrases > 0)
        gv_json_integer(report, "phrases",
                        (int64_t)(trained->words.vectors.rows - input->pairing.targets.count));
    if (gv_has_subwords(&trained->subwords))
        gv_json_integer(report, "subwords", (int64_t)trained->subwords.vectors.rows);
    if (settings->init)
        gv_json_integer(report, "new_words", trained->new_words);
    if (settings->checkpoint)
        gv_json_integer(report, "resumed", trained->resumed);
    gv_json_integer(report, "pairs", trained->pairs);
    gv_json_integer(report, "epochs", settings->training.epochs);
    gv_json_real(report, "alpha", settings->training.alpha);
    gv_json_real(report, "sample", settings->input.pairing.sample);
    gv_json_open(report, "loss", '[');
    for (int64_t epoch = 0; epoch < settings->training.epochs; epoch++)
        gv_json_real(report, NULL, round(trained->losses[epoch] * 1e6) / 1e6);
    gv_json_close(report, ']');
    gv_json_real(report, "mean_cosine", trained->mean_cosine);
    gv_json_real(report, "seconds", ceil(seconds * 1e3) / 1e3);
    gv_json_text(report, "kernel", gv_str_of(trained->kernel));
    gv_json_close(report, '}');
}

static bool train(const gv_call *call, gv_error *error) {
    if (gv_job_is_repeat(call, error))
        return !gv_failed(error);
    double start = gv_seconds();
    gv_train_settings settings;
    if (!gv_arg_options(call, 2, &settings, sizeof settings, error))
        return false;
    settings.training.threads = (int64_t)gv_thread_count(settings.training.threads);
    output_list outputs = {0};
    watcher watching = {0};
    gv_paired_corpus input = {0};
    gv_init_model init = {0};
    gv_trained trained = {0};
    gv_model_parts parts;
    gv_json report = {0};
    gv_provenance made = {call, gv_train_options, &settings, .report = &report};
    bool ok = gv_read_init(call, &settings, &init, error) &&
              open_outputs(call, &settings, &trained, &outputs, error) &&
              start_watching(call, &settings, &watching, error) &&
              gv_read_for_training(call, 1, &settings, &input, error) &&
              (settings.phrases == 0 ||
               gv_check_phrase_input(&input.pairing, &settings.training, error)) &&
              check_room(&outputs, &input, &init, &settings.training, call->cancel, error);
    gv_start from = gv_start_of(&settings, &input, &init);
    ok = ok && gv_train(&input.pairing, &settings.training, &from,
                        &(gv_progress){tell_progress, &watching}, call->cancel, &trained, error);
    gv_subwords_free(&init.subwords);
    gv_progress_bar_end(&watching.bar);
    ok = ok && (settings.phrases == 0 ||
                gv_train_phrases(&input.pairing, &settings.training, (size_t)settings.phrases,
                                 &trained, call->cancel, error));
    sqlite3_finalize(watching.callback);
    if (ok) {
        write_report(&settings, &input, &trained, gv_seconds() - start, &report);
        made.input_hash = from.input_hash;
    }
    gv_paired_free(&input); /* the disk may need the temporary file's room for the model */
    ok = ok &&
         (!init.words || gv_keep_old_words(init.words, &trained.words, call->cancel, error)) &&
         gv_return_json(call, &report, error) &&
         gv_outputs_replace_with(outputs.tables, outputs.count,
                                 gv_list_parts(&parts, &trained.subwords, NULL), &made, error);
    gv_trained_free(&trained);
    gv_json_free(&report);
    return ok;
}

const gv_function gv_training_functions[] = {
    {"gv_train", "model, corpus, options", 2, GV_UNTRUSTED, .scalar = train,
     .options = gv_train_options,
     .summary = "Fills a model with skip-gram or CBOW vectors trained on a corpus."},
    {0},
};
