#include "phrases/phrase_vectors.h"

#include <math.h>

#include "base/limits.h"
#include "base/workers.h"
#include "linalg/kernels.h"
#include "phrases/common_phrases.h"
#include "training/noise.h"

enum {
    PASSES = 3,       /* are enough against contexts that are already trained */
    MOST_USES = 1500, /* of one phrase, over all passes; by then its vector has settled */
    PAGE_PAIRS = 1 << 14,
};

#define FIRST_RATE 0.025 /* word2vec's */

typedef struct {
    gv_skipgram_batch batch;
    gv_matrix copies; /* of the batch's contexts, for the kernel to change; then a spare target */
    size_t target_count;
    uint32_t *ids; /* of a page and its margins */
    uint32_t negatives[GV_NOISE_DRAWS];
    size_t negatives_left;
    uint64_t noise_point;
    gv_random random;
    float rate;
} phrase_worker;

typedef struct {
    const gv_pairing *pairing;
    const gv_training_settings *settings;
    const gv_matrix *contexts;
    const gv_kernels *kernels;
    gv_vocabulary phrases;
    uint32_t *rows; /* by phrase; GV_NO_ID for one that is spelt as a word is */
    gv_model model;
    gv_noise noise;
    size_t window, page_size, pages, stride;
    phrase_worker *workers;
} phrase_trainer;

static float *add_context(const phrase_trainer *self, phrase_worker *own, uint32_t row) {
    size_t place = own->batch.context_count++;
    own->batch.contexts[place] =
        memcpy(gv_matrix_row(&own->copies, place), gv_matrix_row(self->contexts, row),
               self->contexts->stride * sizeof(float));
    return own->batch.weights + place * GV_BATCH_TARGETS;
}

static void train_batch(const phrase_trainer *self, phrase_worker *own) {
    gv_skipgram_batch *batch = &own->batch;
    float noise[GV_BATCH_TARGETS] = {0};
    for (size_t i = 0; i < batch->context_count * GV_BATCH_TARGETS; i++)
        noise[i % GV_BATCH_TARGETS] -= batch->weights[i];
    for (size_t t = own->target_count; t < GV_BATCH_TARGETS; t++)
        batch->targets[t] = gv_matrix_row(&own->copies, GV_BATCH_CONTEXTS);
    for (int64_t i = 0; i < self->settings->negative; i++) {
        if (own->negatives_left == 0) {
            gv_noise_draw(&self->noise, &own->noise_point, own->negatives);
            own->negatives_left = GV_NOISE_DRAWS;
        }
        memcpy(add_context(self, own, own->negatives[--own->negatives_left]), noise, sizeof noise);
    }
    self->kernels->training.step(batch, self->contexts->dim, own->rate);
    memset(batch->weights, 0, batch->context_count * sizeof noise);
    batch->context_count = own->target_count = 0;
}

static void add_pair(const phrase_trainer *self, phrase_worker *own, float *target, uint32_t word) {
    gv_sampled_row context = self->pairing->context_roles[word].only;
    if (context.row == GV_NO_ID || (uint32_t)gv_random_next(&own->random) > context.keep)
        return;
    bool is_new = own->target_count == 0 || own->batch.targets[own->target_count - 1] != target;
    if (own->batch.context_count == GV_BATCH_OBSERVED ||
        (is_new && own->target_count == GV_BATCH_TARGETS))
        train_batch(self, own);
    if (is_new || own->target_count == 0)
        own->batch.targets[own->target_count++] = target;
    add_context(self, own, context.row)[own->target_count - 1] = 1;
}

/* Of the phrases that start at `at`, among the `loaded` ids. */
static void add_pairs(const phrase_trainer *self, phrase_worker *own, size_t at, size_t loaded) {
    const uint32_t *ids = own->ids;
    for (size_t end = at + 2; end <= gv_min_size(at + GV_LONGEST_RUN, loaded); end++) {
        uint32_t id = gv_string_table_find(&self->phrases.words, gv_run_key(ids + at, end - at));
        if (id == GV_NO_ID)
            return;
        if (self->rows[id] == GV_NO_ID ||
            gv_random_below(&own->random, (uint64_t)self->phrases.counts[id] * PASSES) >= MOST_USES)
            continue;
        float *target = gv_matrix_row(&self->model.vectors, self->rows[id]);
        for (size_t i = at; i > 0 && at - i < self->window && ids[i - 1] != GV_END_OF_LINE; i--)
            add_pair(self, own, target, ids[i - 1]);
        for (size_t i = end; i < loaded && i - end < self->window && ids[i] != GV_END_OF_LINE; i++)
            add_pair(self, own, target, ids[i]);
    }
}

static bool train_page(void *state, size_t task, size_t worker, gv_error *error) {
    const phrase_trainer *self = state;
    const gv_id_file *file = &self->pairing->corpus->ids;
    phrase_worker *own = &self->workers[worker];
    size_t first = (size_t)((__uint128_t)task * self->stride % self->pages) * self->page_size;
    size_t before = gv_min_size(first, self->window);
    size_t loaded = before + gv_min_size(self->page_size + GV_LONGEST_RUN + self->window,
                                         gv_id_file_size(file) - first);
    own->random = gv_random_stream(~(uint64_t)self->pairing->settings.seed, task);
    own->rate = (float)(FIRST_RATE * (1 - (double)task / (double)(PASSES * self->pages)));
    if (!gv_id_file_read(file, first - before, loaded, own->ids, error))
        return false;
    for (size_t at = before; at < gv_min_size(before + self->page_size, loaded); at++)
        add_pairs(self, own, at, loaded);
    train_batch(self, own);
    return true;
}

static bool start_phrase(phrase_trainer *self, uint32_t id, gv_buffer *text, gv_error *error) {
    gv_model *model = &self->model;
    gv_str key = self->phrases.words.strings[id];
    size_t length = key.size / sizeof(uint32_t), known = model->words.count;
    uint32_t parts[GV_LONGEST_RUN], row;
    float weights[GV_LONGEST_RUN], total = 0;
    memcpy(parts, key.data, key.size);
    text->size = 0;
    for (size_t i = 0; i < length; i++) {
        parts[i] = self->pairing->target_roles[parts[i]].row;
        total += weights[i] = 1 / sqrtf((float)model->counts[parts[i]]);
        if (!gv_buffer_append(text, gv_str_of(i ? " " : ""), error) ||
            !gv_buffer_append(text, model->words.strings[parts[i]], error))
            return false;
    }
    self->rows[id] = GV_NO_ID;
    if (text->size > GV_MAX_WORD_BYTES ||
        !gv_string_table_add(&model->words, gv_buffer_str(text), &row, error) || row < known)
        return !gv_failed(error);
    model->counts[self->rows[id] = row] = self->phrases.counts[id];
    for (size_t i = 0; i < length; i++)
        for (size_t d = 0; d < model->vectors.dim; d++)
            gv_matrix_row(&model->vectors, row)[d] +=
                weights[i] / total * gv_matrix_row(&model->vectors, parts[i])[d];
    return true;
}

static bool start_model(phrase_trainer *self, const gv_model *words, const gv_cancel *cancel,
                        gv_error *error) {
    gv_model *model = &self->model;
    size_t rows = words->vectors.rows, phrases = self->phrases.words.count;
    gv_buffer text = {0};
    bool ok = gv_model_init(model, rows + phrases, words->vectors.dim, error) &&
              (self->rows = gv_alloc(phrases, sizeof *self->rows, error));
    for (uint32_t row = 0, id; ok && row < rows; row++) {
        model->counts[row] = words->counts[row];
        memcpy(gv_matrix_row(&model->vectors, row), gv_matrix_row(&words->vectors, row),
               words->vectors.stride * sizeof(float));
        ok = gv_string_table_add(&model->words, words->words.strings[row], &id, error) &&
             gv_proceed_at(cancel, row, error);
    }
    for (uint32_t id = 0; ok && id < phrases; id++)
        ok = start_phrase(self, id, &text, error) && gv_proceed_at(cancel, id, error);
    model->vectors.rows = model->words.count;
    gv_buffer_free(&text);
    return ok;
}

static size_t common_divisor(size_t a, size_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/* Pages are taken in steps of the golden ratio, so that no part of the corpus comes last. */
static bool plan_work(phrase_trainer *self, size_t threads, gv_error *error) {
    self->window = (size_t)self->pairing->settings.window;
    self->page_size = PAGE_PAIRS / (2 * self->window);
    self->pages = (gv_id_file_size(&self->pairing->corpus->ids) - 1) / self->page_size + 1;
    self->stride = (size_t)((double)self->pages * (sqrt(5) - 1) / 2) + 1;
    while (common_divisor(self->stride, self->pages) > 1)
        self->stride++;
    bool ok = (self->workers = gv_alloc_aligned(threads, sizeof *self->workers, error)) != NULL;
    for (size_t i = 0; ok && i < threads; i++) {
        phrase_worker *own = &self->workers[i];
        own->noise_point = gv_random_stream((uint64_t)self->pairing->settings.seed, i).state;
        ok = gv_matrix_init(&own->copies, GV_BATCH_CONTEXTS + 1, self->contexts->dim, error) &&
             (own->ids = gv_alloc(self->page_size + GV_LONGEST_RUN + 2 * self->window,
                                  sizeof *own->ids, error));
    }
    return ok;
}

bool gv_check_phrase_input(const gv_pairing *pairing, const gv_training_settings *settings,
                           gv_error *error) {
    if (settings->architecture != GV_SKIPGRAM || settings->max_n > 0)
        return gv_fail(error, "option 'phrases' needs skip-gram with no character n-grams");
    const gv_encoded_corpus *corpus = pairing->corpus;
    return (gv_context_tokens(corpus) == &corpus->words && !pairing->map && !pairing->target_map) ||
           gv_fail(error, "option 'phrases' needs text with window contexts, and no context_map or "
                          "target_map");
}

bool gv_train_phrases(const gv_pairing *pairing, const gv_training_settings *settings, size_t most,
                      gv_trained *trained, const gv_cancel *cancel, gv_error *error) {
    phrase_trainer self = {
        .pairing = pairing, .settings = settings, .contexts = &trained->contexts.vectors};
    size_t threads = (size_t)settings->threads;
    bool ok = (self.kernels = gv_kernels_choose(error)) &&
              gv_count_common_phrases(&self.phrases, pairing->corpus, most,
                                      pairing->settings.min_count, cancel, error) &&
              start_model(&self, &trained->words, cancel, error) &&
              gv_noise_init(&self.noise, &pairing->contexts, error) &&
              plan_work(&self, threads, error) &&
              gv_run_tasks(train_page, &self, PASSES * self.pages, threads, cancel, error);
    if (ok) {
        gv_model words = trained->words;
        trained->words = self.model;
        self.model = words;
    }
    for (size_t i = 0; self.workers && i < threads; i++) {
        gv_matrix_free(&self.workers[i].copies);
        free(self.workers[i].ids);
    }
    free(self.workers);
    free(self.noise.slots);
    free(self.rows);
    gv_model_free(&self.model);
    gv_vocabulary_free(&self.phrases);
    return ok;
}
