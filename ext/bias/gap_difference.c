#include "bias/gap_difference.h"

#include <math.h>

#include "bias/gap_replicas.h"

/* Gaps this close differ only by the rounding of float32 vectors, as after a rotation. */
#define ROUNDING 1e-8

/* Twice in theory. What is left cannot go below 0, and a tenth more makes up for that. */
#define NOISE_IN_GROWING 2.2

/*
 * The growing error's size is judged from the measured centres as well as from the residuals. In
 * simulations that leaves a fifth of the degrees of freedom, and t - z five times as large.
 */
#define WIDER 5

typedef struct {
    double constant, growing;
} gap_error;

/* The gap is D / (D + V) for D = W - B and V = 1 - W, so this is its derivative. */
static gap_error error_of(const gv_all_pairs *pairs, const gv_gap_replica *replica) {
    double gap = pairs->gap;
    return (gap_error){(1 - gap) * replica->constant / pairs->between,
                       ((1 - gap) * replica->growing - gap * replica->within) / pairs->between};
}

static gap_error paired_error(const gv_all_pairs *pairs, const gv_gap_replicas *replicas,
                              size_t i) {
    gap_error first = error_of(&pairs[0], &replicas[0].items[i]);
    gap_error second = error_of(&pairs[1], &replicas[1].items[i]);
    return (gap_error){first.constant - second.constant, first.growing - second.growing};
}

static double growing_scale(const gv_all_pairs *pairs, const gv_gap_replicas *replicas) {
    double sum = 0, constant = 0, growing = 0;
    for (size_t i = 0; i < replicas->count; i++) {
        gap_error one = paired_error(pairs, replicas, i);
        sum += one.constant;
        constant += one.constant * one.constant;
        growing += one.growing * one.growing;
    }
    constant -= sum * sum / (double)replicas->count;
    double noise = NOISE_IN_GROWING * constant;
    double widening = 1 + WIDER * (fmax(replicas[0].widening, replicas[1].widening) - 1);
    return growing > noise ? widening * sqrt(1 - noise / growing) : 0;
}

bool gv_gap_difference(const gv_all_pairs pairs[2], const gv_resampling *settings,
                       gv_test *difference, const gv_cancel *cancel, gv_error *error) {
    double value = pairs[0].gap - pairs[1].gap;
    *difference = gv_untested(value);
    if (isnan(value) || settings->resamples == 0)
        return true;
    gv_gap_replicas replicas[2] = {0};
    size_t count = (size_t)settings->resamples;
    double *truths = gv_alloc(count, sizeof *truths, error); /* that each replica's error implies */
    bool ok = truths && gv_gap_replicas_draw(&replicas[0], &pairs[0], settings, cancel, error) &&
              gv_gap_replicas_draw(&replicas[1], &pairs[1], settings, cancel, error);
    if (ok) {
        double scale = growing_scale(pairs, replicas);
        for (size_t i = 0; i < count; i++) {
            gap_error one = paired_error(pairs, replicas, i);
            double truth = value - one.constant - scale * one.growing;
            truths[i] = fabs(truth) < ROUNDING ? 0 : truth;
        }
        *difference = gv_percentile_test(value, truths, count);
    }
    free(truths);
    free(replicas[0].items);
    free(replicas[1].items);
    return ok;
}
