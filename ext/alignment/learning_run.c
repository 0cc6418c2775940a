#include "alignment/learning_run.h"

#include <math.h>

#include "alignment/word_matching.h"
#include "base/workers.h"
#include "linalg/polar.h"

/* A stage ends after `patience` rounds with no gain. Its rounds are cheapest with many groups. */
static const struct { size_t groups, patience; } STAGES[] = {{10, 20}, {5, 6}, {2, 2}, {1, 1}};

#define LEAST_GAIN 5e-4 /* in the mean cosine: about what one dealing differs from the next */

enum {
    MOST_STAGE_ROUNDS = 300, /* three times what the slowest stage on real languages has taken */
    LEAST_GROUP_WORDS = 50,  /* in fewer, a word's ten nearest say nothing of its hubness */
};

/* One language, as it is dealt in the present round. */
typedef struct {
    const gv_dense *vectors;
    uint32_t *order;
    gv_dense dealt; /* the vectors in that order */
} deck;

typedef struct {
    deck source, target;
    gv_dense rotation; /* rotated[i] = row i . vector */
    gv_word_pairs *found;
    gv_row_pair *matches; /* group after group, by places in the group */
    size_t groups;
    gv_random random;
    const gv_search_means *means;
} run;

static bool start_deck(deck *self, gv_error *error) {
    self->order = gv_alloc(self->vectors->rows, sizeof *self->order, error);
    for (uint32_t i = 0; self->order && i < self->vectors->rows; i++)
        self->order[i] = i;
    return self->order &&
           gv_dense_init(&self->dealt, self->vectors->rows, self->vectors->columns, error);
}

static void deal(deck *self, gv_random *random) {
    for (size_t i = self->dealt.rows; i-- > 0;) {
        size_t other = gv_random_below(random, i + 1);
        uint32_t word = self->order[other];
        self->order[other] = self->order[i];
        self->order[i] = word;
        memcpy(gv_dense_row(&self->dealt, i), gv_dense_row(self->vectors, word),
               self->dealt.columns * sizeof(double));
    }
}

static size_t group_start(const run *self, const deck *side, size_t group) {
    return group * side->dealt.rows / self->groups;
}

static gv_view group_of(const run *self, const deck *side, size_t group) {
    size_t first = group_start(self, side, group);
    return gv_view_rows(gv_view_of(&side->dealt), first,
                        group_start(self, side, group + 1) - first);
}

static bool match_group(void *state, size_t group, size_t worker, gv_error *error) {
    const run *self = state;
    const gv_cancel *cancel = worker == 0 ? self->means->cancel : NULL;
    size_t from = group_start(self, &self->source, group);
    size_t to = group_start(self, &self->target, group);
    gv_view sources = group_of(self, &self->source, group);
    gv_view targets = group_of(self, &self->target, group);
    gv_row_pair *matches = self->matches + from + to;
    gv_dense rotated = {0};
    bool ok =
        gv_make_product(&rotated, sources, gv_view_of(&self->rotation), GV_WHOLE, cancel, error) &&
        gv_match_words(gv_view_of(&rotated), targets, matches, cancel, error);
    for (size_t i = 0; ok && i < sources.rows + targets.rows; i++) {
        gv_row_pair pair = {self->source.order[from + matches[i].source],
                            self->target.order[to + matches[i].target]};
        self->found->pairs[i < sources.rows ? pair.source : self->source.dealt.rows + pair.target] =
            pair;
    }
    gv_dense_free(&rotated);
    return ok;
}

/* Procrustes, as in rotation.h. Gives the pairs' mean cosine under the new rotation. */
static bool fit(run *self, double *cosine, gv_error *error) {
    const gv_dense *source = self->source.vectors;
    const gv_word_pairs *found = self->found;
    size_t dim = source->columns, rank;
    gv_dense partners = {0}, sum = {0}; /* the sum of each source word's partners, and of y xᵀ */
    bool ok = gv_dense_init(&partners, source->rows, dim, error);
    for (const gv_row_pair *pair = found->pairs; ok && pair < found->pairs + found->count; pair++)
        gv_dense_add(gv_dense_row(&partners, pair->source), 1,
                     gv_dense_row(self->target.vectors, pair->target), dim);
    ok = ok &&
         gv_make_product(&sum, gv_transposed(gv_view_of(&partners)),
                         gv_transposed(gv_view_of(source)), GV_WHOLE, self->means->cancel, error);
    if (ok) {
        memcpy(self->rotation.values, sum.values, dim * dim * sizeof *sum.values);
        ok = gv_polar_factor(&self->rotation, &rank, self->means->cancel, error);
        *cosine = gv_dense_dot(self->rotation.values, sum.values, dim * dim) / (double)found->count;
    }
    gv_dense_free(&partners);
    gv_dense_free(&sum);
    return ok;
}

static bool run_stage(run *self, size_t patience, double *cosine, gv_error *error) {
    size_t threads = gv_min_size(gv_thread_count(self->means->threads), self->groups);
    double best = -INFINITY;
    self->found->count = self->source.dealt.rows + self->target.dealt.rows;
    for (size_t round = 0, idle = 0; idle < patience && round < MOST_STAGE_ROUNDS; round++) {
        deal(&self->source, &self->random);
        deal(&self->target, &self->random);
        if (!gv_run_tasks(match_group, self, self->groups, threads, self->means->cancel, error) ||
            !fit(self, cosine, error))
            return false;
        idle++;
        if (*cosine > best + LEAST_GAIN) {
            best = *cosine;
            idle = 0;
        }
    }
    return true;
}

bool gv_learning_run(const gv_dense *source, const gv_dense *target, gv_random random,
                     const gv_search_means *means, gv_word_pairs *found, double *cosine,
                     gv_error *error) {
    run self = {.source.vectors = source,
                .target.vectors = target,
                .found = found,
                .random = random,
                .means = means};
    size_t most_groups =
        gv_max_size(gv_min_size(source->rows, target->rows) / LEAST_GROUP_WORDS, 1);
    bool ok = start_deck(&self.source, error) && start_deck(&self.target, error) &&
              gv_dense_init(&self.rotation, source->columns, source->columns, error) &&
              (self.matches = gv_alloc(source->rows + target->rows, sizeof *self.matches, error)) &&
              fit(&self, cosine, error);
    for (size_t stage = 0; ok && stage < GV_COUNT(STAGES); stage++) {
        self.groups = STAGES[stage].groups;
        ok = self.groups > most_groups || run_stage(&self, STAGES[stage].patience, cosine, error);
    }
    free(self.source.order);
    free(self.target.order);
    gv_dense_free(&self.source.dealt);
    gv_dense_free(&self.target.dealt);
    gv_dense_free(&self.rotation);
    free(self.matches);
    return ok;
}
