/* Each set's training step against the same step in plain double-precision loops. */
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "check.h"
#include "linalg/kernels.h"

enum { STRIDE = 304, ROWS = GV_BATCH_TARGETS + GV_BATCH_CONTEXTS };

#define ALPHA 0.05f
#define SCORE_LIMIT 12

typedef struct {
    _Alignas(64) float rows[ROWS][STRIDE]; /* the targets, then the contexts */
    double changes[ROWS][STRIDE];
    gv_skipgram_batch batch;
    size_t dim;
} problem;

static void make_problem(problem *self, size_t targets, size_t contexts, size_t dim, double size) {
    gv_random random = {targets * 1000 + contexts};
    memset(self, 0, sizeof *self);
    self->dim = dim;
    for (size_t row = 0; row < GV_BATCH_TARGETS + contexts; row++)
        for (size_t i = 0; i < dim; i++)
            self->rows[row][i] = (float)((gv_random_unit(&random) - 0.5) * size);
    self->batch.context_count = contexts;
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++)
        self->batch.targets[t] = self->rows[t == 5 ? 1 : t]; /* a word twice in one window */
    for (size_t c = 0; c < contexts; c++) {
        self->batch.contexts[c] = self->rows[GV_BATCH_TARGETS + c];
        for (size_t t = 0; t < targets; t++)
            self->batch.weights[c * GV_BATCH_TARGETS + t] = (float)gv_random_below(&random, 5) - 3;
    }
}

/* Fills `changes`, and gives the loss. */
static double plain_step(problem *self) {
    double loss = 0;
    for (size_t c = 0; c < self->batch.context_count; c++) {
        for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
            const float *target = self->batch.targets[t], *context = self->batch.contexts[c];
            double weight = self->batch.weights[c * GV_BATCH_TARGETS + t], score = 0;
            for (size_t i = 0; i < self->dim; i++)
                score += (double)target[i] * context[i];
            score = fmax(fmin(weight > 0 ? score : -score, SCORE_LIMIT), -SCORE_LIMIT);
            loss += fabs(weight) * log1p(exp(-score));
            double step = ALPHA * weight / (1 + exp(score));
            for (size_t i = 0; i < self->dim; i++) {
                self->changes[(target - self->rows[0]) / STRIDE][i] += step * context[i];
                self->changes[GV_BATCH_TARGETS + c][i] += step * target[i];
            }
        }
    }
    return loss;
}

static void check_step(const gv_kernels *kernels, size_t targets, size_t contexts, size_t dim,
                       double size) {
    static problem self;
    static float before[ROWS][STRIDE];
    make_problem(&self, targets, contexts, dim, size);
    memcpy(before, self.rows, sizeof before);
    double loss = plain_step(&self);
    CHECK(fabs(kernels->training.step(&self.batch, dim, ALPHA) - loss) < 2e-4 * (1 + loss));
    for (size_t row = 0; row < GV_BATCH_TARGETS + contexts; row++) {
        for (size_t i = 0; i < dim; i++)
            CHECK(fabs(self.rows[row][i] - before[row][i] - self.changes[row][i]) < 2e-5 * size);
        for (size_t i = dim; i < STRIDE; i++)
            CHECK(self.rows[row][i] == 0);
    }
}

/* It must do what the full step does with weights on the diagonal alone. */
static void check_step_each(const gv_kernels *kernels, size_t dim) {
    static problem self, diagonal;
    float weights[GV_BATCH_TARGETS];
    make_problem(&self, GV_BATCH_TARGETS, GV_BATCH_TARGETS, dim, 1);
    make_problem(&diagonal, GV_BATCH_TARGETS, GV_BATCH_TARGETS, dim, 1);
    memcpy(diagonal.rows, self.rows, sizeof self.rows);
    memset(self.batch.weights, 0, sizeof self.batch.weights);
    for (size_t t = 0; t < GV_BATCH_TARGETS; t++) {
        self.batch.weights[t * GV_BATCH_TARGETS + t] = weights[t] = t == 2 ? 0.0f : 1.0f;
        self.batch.targets[t] = self.rows[t];
        self.batch.contexts[t] = self.rows[GV_BATCH_TARGETS + t];
        diagonal.batch.targets[t] = diagonal.rows[t];
        diagonal.batch.contexts[t] = diagonal.rows[GV_BATCH_TARGETS + t];
    }
    float loss = kernels->training.step_each(diagonal.batch.targets, diagonal.batch.contexts,
                                             weights, dim, ALPHA);
    CHECK(fabsf(kernels->training.step(&self.batch, dim, ALPHA) - loss) < 1e-4 * (1 + loss));
    for (size_t row = 0; row < 2 * (size_t)GV_BATCH_TARGETS; row++)
        for (size_t i = 0; i < STRIDE; i++)
            CHECK(fabsf(self.rows[row][i] - diagonal.rows[row][i]) < 1e-5);
}

/* Row 1 is listed twice, as a word's n-grams may share a bucket. */
static void check_gather_and_scatter(const gv_kernels *kernels, size_t dim) {
    static problem self;
    static float before[ROWS][STRIDE], mean[STRIDE], copy[STRIDE];
    make_problem(&self, 1, 1, dim, 1);
    memcpy(before, self.rows, sizeof before);
    memset(mean, 0, sizeof mean);
    float *rows[] = {self.rows[0], self.rows[1], self.rows[1]};
    kernels->training.gather(rows, 3, dim, mean, copy);
    for (size_t i = 0; i < dim; i++) {
        CHECK(fabsf(mean[i] - (before[0][i] + 2 * before[1][i]) / 3) < 1e-6 && copy[i] == mean[i]);
        mean[i] += before[2][i];
    }
    kernels->training.scatter(rows, 3, dim, mean, copy);
    for (size_t row = 0; row < 2; row++)
        for (size_t i = 0; i < STRIDE; i++)
            CHECK(fabs(self.rows[row][i] - before[row][i] - (row + 1.0) * before[2][i]) < 1e-6);
}

int main(void) {
    static const size_t dims[] = {1, 7, 16, 100, 300};
    static const size_t context_counts[] = {1, 2, 3, 4, 5, 6, 7, 16, GV_BATCH_CONTEXTS};
    const gv_kernels *sets[GV_MAX_KERNEL_SETS];
    for (size_t set = 0, count = gv_kernels_supported(sets); set < count; set++) {
        for (size_t targets = 1; targets <= GV_BATCH_TARGETS; targets++) {
            for (size_t c = 0; c < sizeof context_counts / sizeof *context_counts; c++) {
                size_t dim = dims[(targets + c) % (sizeof dims / sizeof *dims)];
                check_step(sets[set], targets, context_counts[c], dim, 1);
                check_step(sets[set], targets, context_counts[c], dim, 6); /* scores saturate */
            }
        }
        for (size_t i = 0; i < sizeof dims / sizeof *dims; i++) {
            check_step_each(sets[set], dims[i]);
            check_gather_and_scatter(sets[set], dims[i]);
        }
        printf("checked %s\n", sets[set]->name);
    }
    return 0;
}
