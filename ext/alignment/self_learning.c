#include "alignment/self_learning.h"

#include "alignment/learning_run.h"

enum {
    MOST_AXES = 50,    /* the later principal axes are mostly each corpus's own noise */
    WORDS_AN_AXIS = 4, /* with fewer, some rotation fits any pairs */
    SPELLING_RUNS = 2,
    GEOMETRY_RUNS = 8,        /* one may fail where the next does not */
    LEAST_SPELLED_ALIKE = 20, /* halves of fewer are too weak a start to spend two runs on */
};

/* On English and Spanish, runs that fail share 1% of their pairs, and those that succeed 70%. */
#define CONVERGED_AGREEMENT 0.5

enum { LEAST_PAIRS = 50 }; /* a share is of at least so many, since a handful can agree by chance */

typedef struct {
    uint32_t *partners; /* by source word: the target word that chose it back, or GV_NO_ID */
    double cosine, agreement;
    bool from_spelling;
} outcome;

typedef struct {
    gv_common_words source, target;
    gv_word_pairs first, learnt;
    uint64_t seed;
    const gv_search_means *means;
    outcome outcomes[SPELLING_RUNS + GEOMETRY_RUNS];
    size_t runs;
    bool converged;
} learner;

/* The share of the pairs of the run that has more. */
static double agreement_of(const outcome *a, const outcome *b, size_t words) {
    size_t in_a = 0, in_b = 0, in_both = 0;
    for (size_t i = 0; i < words; i++) {
        in_a += a->partners[i] != GV_NO_ID;
        in_b += b->partners[i] != GV_NO_ID;
        in_both += a->partners[i] != GV_NO_ID && a->partners[i] == b->partners[i];
    }
    return (double)in_both / (double)gv_max_size(gv_max_size(in_a, in_b), LEAST_PAIRS);
}

/* Two runs in a row take the two halves of one random split of the source words. */
static void take_half(learner *self) {
    self->learnt.count = 0;
    for (size_t i = 0; i < self->first.count; i++) {
        gv_random coin = gv_random_stream(self->seed + self->runs / 2, self->first.pairs[i].source);
        if (gv_random_below(&coin, 2) == self->runs % 2)
            self->learnt.pairs[self->learnt.count++] = self->first.pairs[i];
    }
}

static bool add_run(learner *self, bool from_spelling, gv_error *error) {
    size_t words = self->source.vectors.rows;
    take_half(self);
    outcome *latest = &self->outcomes[self->runs++];
    latest->from_spelling = from_spelling;
    if (!(latest->partners = gv_alloc(words, sizeof *latest->partners, error)) ||
        !gv_learning_run(&self->source.vectors, &self->target.vectors,
                         gv_random_stream(self->seed, GV_COMMON_WORDS + self->runs), self->means,
                         &self->learnt, &latest->cosine, error))
        return false;
    const gv_row_pair *forward = self->learnt.pairs, *backward = forward + words;
    for (size_t i = 0; i < words; i++)
        latest->partners[i] =
            backward[forward[i].target].source == i ? forward[i].target : GV_NO_ID;
    for (outcome *earlier = self->outcomes; earlier < latest; earlier++) {
        double agreement = agreement_of(earlier, latest, words);
        earlier->agreement = agreement > earlier->agreement ? agreement : earlier->agreement;
        latest->agreement = agreement > latest->agreement ? agreement : latest->agreement;
    }
    self->converged = latest->agreement >= CONVERGED_AGREEMENT;
    return true;
}

static bool add_runs(learner *self, size_t most, bool from_spelling, gv_error *error) {
    for (size_t i = 0; i < most && !self->converged; i++)
        if (!add_run(self, from_spelling, error))
            return false;
    return true;
}

static bool learn(learner *self, bool spelling, gv_error *error) {
    const gv_cancel *cancel = self->means->cancel;
    size_t words = self->source.vectors.rows + self->target.vectors.rows;
    return (self->first.pairs = gv_alloc(words, sizeof *self->first.pairs, error)) &&
           (self->learnt.pairs = gv_alloc(words, sizeof *self->learnt.pairs, error)) &&
           (!spelling ||
            gv_pair_by_spelling(&self->source, &self->target, &self->first, cancel, error)) &&
           (self->first.count < LEAST_SPELLED_ALIKE ||
            add_runs(self, SPELLING_RUNS, true, error)) &&
           (self->converged ||
            (gv_pair_by_geometry(&self->source, &self->target, &self->first, cancel, error) &&
             add_runs(self, GEOMETRY_RUNS, false, error)));
}

static const outcome *best_outcome(const learner *self) {
    const outcome *best = NULL;
    for (const outcome *run = self->outcomes; run < self->outcomes + self->runs; run++)
        if ((!self->converged || run->agreement >= CONVERGED_AGREEMENT) &&
            (!best || run->cosine > best->cosine))
            best = run;
    return best;
}

static bool list_pairs(const learner *self, const outcome *kept, gv_alignment_pairs *found,
                       gv_error *error) {
    if (!(found->pairs = gv_alloc(self->source.vectors.rows, sizeof *found->pairs, error)))
        return false;
    for (size_t i = 0; i < self->source.vectors.rows; i++)
        if (kept->partners[i] != GV_NO_ID)
            found->pairs[found->count++] =
                (gv_row_pair){self->source.rows[i], self->target.rows[kept->partners[i]]};
    return true;
}

bool gv_self_learn(const gv_model *source, const gv_model *target, gv_learning_settings settings,
                   const gv_search_means *means, gv_alignment_pairs *found,
                   gv_learning_report *report, gv_error *error) {
    learner self = {.seed = settings.seed, .means = means};
    size_t words = gv_min_size(source->vectors.rows, target->vectors.rows);
    size_t axes = gv_min_size(MOST_AXES, 1 + words / WORDS_AN_AXIS);
    *found = (gv_alignment_pairs){0};
    bool ok = gv_common_words_init(&self.source, source, axes, means->cancel, error) &&
              gv_common_words_init(&self.target, target, axes, means->cancel, error) &&
              (self.source.vectors.rows == 0 || self.target.vectors.rows == 0 ||
               learn(&self, settings.spelling, error));
    const outcome *kept = ok ? best_outcome(&self) : NULL;
    if (kept) {
        *report =
            (gv_learning_report){self.converged, kept->agreement, self.runs, kept->from_spelling};
        ok = list_pairs(&self, kept, found, error);
    }
    for (size_t i = 0; i < self.runs; i++)
        free(self.outcomes[i].partners);
    gv_common_words_free(&self.source);
    gv_common_words_free(&self.target);
    free(self.first.pairs);
    free(self.learnt.pairs);
    return ok;
}
