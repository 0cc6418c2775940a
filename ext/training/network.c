#include "training/network.h"

#include <math.h>

#include "base/workers.h"

enum { FLOATS_A_TASK = 1 << 18 };
enum { WORDS, CONTEXTS, SUBWORDS };

static bool make_model(const gv_ranked_words *words, size_t dim, gv_model *model,
                       const gv_cancel *cancel, gv_error *error) {
    uint32_t id;
    if (!gv_model_init(model, words->count, dim, error))
        return false;
    for (size_t row = 0; row < words->count; row++) {
        model->counts[row] = gv_ranked_count(words, row);
        if (!gv_proceed_at(cancel, row, error) ||
            !gv_string_table_add(&model->words, gv_ranked_word(words, row), &id, error))
            return false;
    }
    return true;
}

typedef struct {
    const gv_pairing *pairing;
    const gv_matrix *matrix;
    size_t task_rows;
    uint64_t first_stream;
} randomizer;

/* Uniform in ±1/dim, as in gensim. */
static bool randomize_rows(void *state, size_t task, size_t worker, gv_error *error) {
    const randomizer *self = state;
    const gv_matrix *matrix = self->matrix;
    size_t end = gv_min_size((task + 1) * self->task_rows, matrix->rows);
    gv_random random = gv_pairing_random(self->pairing, GV_FOR_ROWS, self->first_stream + task);
    float scale = 0x1p-31f / (float)matrix->dim;
    (void)worker, (void)error;
    for (size_t row = task * self->task_rows; row < end; row++)
        for (size_t i = 0; i < matrix->dim; i++)
            gv_matrix_row(matrix, row)[i] = (float)(int32_t)gv_random_next(&random) * scale;
    return true;
}

static bool randomize(const gv_pairing *pairing, const gv_matrix *matrix, uint64_t which,
                      size_t threads, const gv_cancel *cancel, gv_error *error) {
    randomizer self = {pairing, matrix, FLOATS_A_TASK / matrix->dim, which << 32};
    size_t tasks = (matrix->rows + self.task_rows - 1) / self.task_rows;
    return gv_run_tasks(randomize_rows, &self, tasks, threads, cancel, error);
}

/* What one task is expected to do with the targets, or with the contexts. */
typedef struct {
    const gv_ranked_words *words;
    double tasks;       /* in an epoch */
    double partners;    /* of a token that survives */
    double noise_draws; /* for each unit of weight */
} side;

static gv_row_use use_of(const void *state, size_t row) {
    const side *self = state;
    double tokens = gv_ranked_survivors(self->words, row) / self->tasks;
    return (gv_row_use){tokens + self->noise_draws * gv_noise_weight(self->words, row),
                        tokens * self->partners};
}

static double survivors(const gv_ranked_words *words) {
    double sum = 0;
    for (size_t row = 0; row < words->count; row++)
        sum += gv_ranked_survivors(words, row);
    return sum;
}

typedef struct {
    const float *uses;
    double tasks, partners;
} subword_side;

static gv_row_use use_of_subword(const void *state, size_t row) {
    const subword_side *self = state;
    double tokens = self->uses[row] / self->tasks;
    return (gv_row_use){tokens, tokens * self->partners};
}

static bool plan_replicas(gv_network *self, const gv_pairing *pairing,
                          const gv_training_settings *settings, const gv_trained *trained,
                          gv_error *error) {
    double tasks = (double)self->schedule.tasks, targets = survivors(&pairing->targets);
    double reach = (double)gv_pairing_reach(pairing) / (double)pairing->corpus->words.total;
    side target = {&pairing->targets, tasks,
                   self->predicts_words ? 1 : reach * survivors(&pairing->contexts), 0};
    side context = {&pairing->contexts, tasks,
                    self->cbow && !self->predicts_words ? 1 : reach * targets, 0};
    double steps =
        targets * (self->cbow ? 1 : fmax(1, target.partners / 4)) / tasks / GV_BATCH_TARGETS;
    (self->predicts_words ? &target : &context)->noise_draws =
        steps * (double)self->negative / self->noise.total_weight;
    gv_workload work = {use_of, &target, (size_t)settings->threads,
                        tasks * (double)settings->epochs, settings->alpha};
    if (!gv_replica_plan_init(&self->targets, &trained->words.vectors, &work, error))
        return false;
    work.state = &context;
    if (!gv_replica_plan_init(&self->contexts, &trained->contexts.vectors, &work, error))
        return false;
    subword_side subwords = {self->bags.uses, tasks, target.partners};
    work.use_of = use_of_subword;
    work.state = &subwords;
    return !self->bags.starts ||
           gv_replica_plan_init(&self->subwords, &trained->subwords.vectors, &work, error);
}

/*
 * Each row of a window gets the whole change, so an n-gram that a step's windows list many times
 * moves many times too far. In ordinary text few are; with few buckets or letters most can be. The
 * change is divided by how often a listed row is expected among the step's others.
 */
static float window_share(const gv_network *self, const gv_pairing *pairing, size_t rows) {
    double total = 0, squares = 0, tokens = survivors(&pairing->targets);
    for (size_t row = 0; row < rows; row++) {
        total += self->bags.uses[row];
        squares += (double)self->bags.uses[row] * self->bags.uses[row];
    }
    double tokens_a_step = (double)(GV_BATCH_TARGETS * gv_pairing_reach(pairing));
    return (float)(1 / fmax(1, tokens_a_step * squares / (tokens * (total + tokens))));
}

static bool make_subwords(gv_network *self, const gv_pairing *pairing,
                          const gv_training_settings *settings, const gv_start *start,
                          gv_subwords *subwords, const gv_cancel *cancel, gv_error *error) {
    subwords->scheme = gv_scheme_of(settings);
    subwords->folding = (uint32_t)start->folding;
    if (!gv_subword_bags_init(&self->bags, &pairing->targets, (size_t)settings->dim,
                              start->subwords, subwords, cancel, error))
        return false;
    if (self->cbow && !self->predicts_words)
        self->window_share = window_share(self, pairing, subwords->vectors.rows);
    return randomize(pairing, &subwords->vectors, SUBWORDS, (size_t)settings->threads, cancel,
                     error);
}

/* Contexts that are predicted start at zero, as in word2vec. */
bool gv_network_init(gv_network *network, const gv_pairing *pairing,
                     const gv_training_settings *settings, const gv_start *start,
                     gv_trained *trained, const gv_cancel *cancel, gv_error *error) {
    size_t dim = (size_t)settings->dim, negative = (size_t)settings->negative;
    size_t threads = (size_t)settings->threads;
    bool cbow = settings->architecture == GV_CBOW;
    bool predicts_words = cbow && settings->cbow_side == GV_PREDICTED_SIDE;
    *network = (gv_network){.kernels = gv_kernels_choose(error),
                            .schedule = gv_schedule_plan(pairing, dim * (negative + 1)),
                            .negative = negative,
                            .cbow = cbow,
                            .window_share = 1,
                            .predicts_words = predicts_words,
                            .scatter = settings->shuffle && pairing->corpus->of_pairs};
    return network->kernels && make_model(&pairing->targets, dim, &trained->words, cancel, error) &&
           make_model(&pairing->contexts, dim, &trained->contexts, cancel, error) &&
           randomize(pairing, &trained->words.vectors, WORDS, threads, cancel, error) &&
           (!predicts_words ||
            randomize(pairing, &trained->contexts.vectors, CONTEXTS, threads, cancel, error)) &&
           (settings->max_n == 0 ||
            make_subwords(network, pairing, settings, start, &trained->subwords, cancel, error)) &&
           gv_noise_init(&network->noise, predicts_words ? &pairing->targets : &pairing->contexts,
                         error) &&
           plan_replicas(network, pairing, settings, trained, error);
}

void gv_network_free(gv_network *network) {
    free(network->targets.pairs);
    free(network->contexts.pairs);
    free(network->subwords.pairs);
    free(network->noise.slots);
    gv_subword_bags_free(&network->bags);
    *network = (gv_network){0};
}
