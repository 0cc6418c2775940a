#include "alignment/alignment.h"

#include <math.h>

#include "model/model_subset.h"
#include "statistics/intervals.h"

/* One source word in so many is held out: few, so that the trial's round 0 is nearly the real one.
 */
enum { HELD_OUT_STEP = 10 };

/* The commonest words of both languages, and the pairs among them. */
typedef struct {
    gv_rotation *rotation;
    gv_model source, target, rotated;
    gv_row_pair *pairs, *previous;
    size_t count; /* of `previous`; 0 before a first round */
} refiner;

/* Makes one more round, unless it would have no pairs, or those of the last. */
static bool refine_once(refiner *self, bool *made, gv_error *error) {
    size_t count;
    if (!gv_rotation_apply(self->rotation, &self->source, &self->rotated, error) ||
        !gv_csls_mutual(&self->rotated, &self->target, self->rotation->means, self->pairs, &count,
                        error))
        return false;
    size_t bytes = count * sizeof *self->pairs;
    *made = count > 0 && (count != self->count || memcmp(self->pairs, self->previous, bytes) != 0);
    self->count = count;
    memcpy(self->previous, self->pairs, bytes);
    gv_anchors found = {&self->source, &self->target, self->pairs, count};
    return !*made || gv_rotation_fit(self->rotation, &found, error);
}

/* Deals the pairs to `fitted` and `held_out`, keeping a word's translations together. */
static void split(const gv_anchors *dictionary, gv_row_pair *room, gv_anchors *fitted,
                  gv_anchors *held_out) {
    *fitted = *held_out = (gv_anchors){dictionary->source, dictionary->target, room, 0};
    for (size_t i = 0, words = 0; i < dictionary->count; i++) {
        words += i == 0 || dictionary->pairs[i].source != dictionary->pairs[i - 1].source;
        size_t place =
            words % HELD_OUT_STEP ? fitted->count++ : dictionary->count - ++held_out->count;
        room[place] = dictionary->pairs[i];
    }
    held_out->pairs += fitted->count;
}

/* The mean of `cosines` less `best`, and how far from 0 a paired t-test lets chance put it. */
static double mean_gain(const double *cosines, const double *best, size_t count, double *margin) {
    double gain = 0, variance = 0;
    for (size_t i = 0; i < count; i++)
        gain += (cosines[i] - best[i]) / (double)count;
    for (size_t i = 0; i < count; i++)
        variance += pow(cosines[i] - best[i] - gain, 2) / (double)(count * (count - 1));
    *margin = gv_student_95(&variance, &count, 1) * sqrt(variance);
    return gain;
}

/* Lowers `*rounds` to the best one, if a later one is clearly worse. */
static bool judge_rounds(refiner *self, const gv_anchors *held_out, size_t *rounds, size_t *tried,
                         gv_error *error) {
    size_t count = held_out->count, best_round = 0;
    double *best = gv_alloc(2 * count, sizeof *best, error);
    bool made = true, ok = best && gv_rotation_cosines(self->rotation, held_out, best, error);
    while (ok && *tried < *rounds) {
        double *cosines = best + count, margin;
        ok = refine_once(self, &made, error) &&
             gv_rotation_cosines(self->rotation, held_out, cosines, error);
        if (!ok || !made)
            break;
        ++*tried;
        double gain = mean_gain(cosines, best, count, &margin);
        if (gain > 0) {
            memcpy(best, cosines, count * sizeof *best);
            best_round = *tried;
        } else if (gain < -margin) {
            *rounds = best_round;
        }
    }
    free(best);
    return ok;
}

/* Spoils the rotation, but leaves the refiner as new. */
static bool run_trial(refiner *self, const gv_anchors *dictionary, size_t *rounds,
                      gv_alignment *result, gv_error *error) {
    gv_row_pair *room = gv_alloc(dictionary->count, sizeof *room, error);
    if (!room)
        return false;
    gv_anchors fitted, held_out;
    split(dictionary, room, &fitted, &held_out);
    result->held_out = held_out.count > 1 ? held_out.count : 0;
    bool ok = result->held_out == 0 ||
              (gv_rotation_fit(self->rotation, &fitted, error) &&
               judge_rounds(self, &held_out, rounds, &result->refinements, error));
    self->count = 0;
    free(room);
    return ok;
}

static bool start_refiner(refiner *self, const gv_anchors *dictionary, gv_error *error) {
    return gv_model_commonest(&self->source, dictionary->source, GV_REFINEMENT_WORDS, error) &&
           gv_model_commonest(&self->target, dictionary->target, GV_REFINEMENT_WORDS, error) &&
           gv_model_copy(&self->rotated, &self->source, self->rotation->means->cancel, error) &&
           (self->pairs = gv_alloc(GV_REFINEMENT_WORDS, sizeof *self->pairs, error)) &&
           (self->previous = gv_alloc(GV_REFINEMENT_WORDS, sizeof *self->previous, error));
}

static bool find_rotation(gv_rotation *rotation, const gv_anchors *dictionary, size_t rounds,
                          gv_alignment *result, gv_error *error) {
    refiner common = {.rotation = rotation};
    bool ok = (rounds == 0 || (start_refiner(&common, dictionary, error) &&
                               run_trial(&common, dictionary, &rounds, result, error))) &&
              gv_rotation_fit(rotation, dictionary, error);
    result->first = rotation->fit;
    for (bool made = true; ok && made && result->kept_round < rounds; result->kept_round += made)
        ok = refine_once(&common, &made, error);
    result->kept = rotation->fit;
    result->refinements = gv_max_size(result->refinements, result->kept_round);
    gv_model_free(&common.source);
    gv_model_free(&common.target);
    gv_model_free(&common.rotated);
    free(common.pairs);
    free(common.previous);
    return ok;
}

bool gv_align(const gv_anchors *dictionary, size_t refinements, const gv_search_means *means,
              gv_alignment *result, gv_error *error) {
    const gv_model *source = dictionary->source;
    gv_rotation rotation = {.means = means};
    bool ok = gv_matrix_init(&rotation.matrix, source->vectors.dim, source->vectors.dim, error) &&
              find_rotation(&rotation, dictionary, refinements, result, error) &&
              gv_rotation_export(&rotation, &result->rotation, error) &&
              gv_model_copy(&result->model, source, means->cancel, error) &&
              gv_rotation_apply(&rotation, source, &result->model, error);
    gv_matrix_free(&rotation.matrix);
    return ok;
}
