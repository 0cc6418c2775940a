#include "bias/probe.h"

#include <math.h>

#include "bias/ridge.h"
#include "statistics/intervals.h"

/*
 * Each noun helps to classify those that help to classify it, so their outcomes go together, and
 * count for fewer trials. On pure noise that adds 2 / π to the variance with even genders, and up
 * to 1 with uneven ones. In simulations the excess fades with the share of chance's errors that the
 * classifier still makes.
 */
#define EXCESS_VARIANCE 0.75

static void deal(gv_folds *folds, const gv_noun_vectors *nouns) {
    size_t count = 0;
    for (size_t fold = 0; fold < GV_FOLDS; fold++) {
        size_t dealt[GV_MAX_GENDERS] = {0};
        for (size_t lemma = 0; lemma < nouns->lemma_count; lemma++) {
            const uint32_t *starts = nouns->form_starts + lemma;
            if (dealt[nouns->genders[nouns->forms[*starts]]]++ % GV_FOLDS == fold)
                for (size_t at = starts[0]; at < starts[1]; at++)
                    folds->nouns[count++] = nouns->forms[at];
        }
        folds->starts[fold + 1] = count;
    }
}

typedef struct {
    bool *right;     /* by noun; to be freed */
    double accuracy; /* NaN if there is no probe */
    double excess;   /* the share by which the folds' dependence raises its variance */
} outcome;

static bool classify(const gv_noun_vectors *nouns, outcome *result, const gv_cancel *cancel,
                     gv_error *error) {
    size_t count = nouns->vectors.rows, right = 0;
    *result = (outcome){gv_alloc(count, sizeof(bool), error), NAN, NAN};
    gv_folds folds = {.nouns = gv_alloc(count, sizeof(uint32_t), error)};
    bool ok = result->right && folds.nouns;
    if (ok)
        deal(&folds, nouns);
    if (ok && nouns->gender_count > 1 && folds.starts[1] < count &&
        (ok = gv_ridge_validate(nouns, &folds, result->right, cancel, error))) {
        for (size_t noun = 0; noun < count; noun++)
            right += result->right[noun];
        result->accuracy = (double)right / (double)count;
        result->excess =
            EXCESS_VARIANCE * fmin(1, (1 - result->accuracy) / (1 - gv_probe_chance(nouns)));
    }
    free(folds.nouns);
    return ok;
}

/* The covariance of two accuracies, were the lemmas' outcomes independent. */
static double covariance_of(const gv_noun_vectors *nouns, const outcome *a, const outcome *b) {
    double sum = 0, count = (double)nouns->vectors.rows;
    for (size_t lemma = 0; lemma < nouns->lemma_count; lemma++) {
        double of_a = 0, of_b = 0;
        for (size_t at = nouns->form_starts[lemma]; at < nouns->form_starts[lemma + 1]; at++) {
            of_a += a->right[nouns->forms[at]] - a->accuracy;
            of_b += b->right[nouns->forms[at]] - b->accuracy;
        }
        sum += of_a * of_b;
    }
    return sum / (count * count);
}

bool gv_probe(const gv_noun_vectors *nouns, gv_estimate *accuracy, const gv_cancel *cancel,
              gv_error *error) {
    outcome result;
    bool ok = classify(nouns, &result, cancel, error);
    *accuracy = (gv_estimate){NAN, NAN, NAN};
    if (ok && !isnan(result.accuracy)) {
        double share = result.accuracy, variance = covariance_of(nouns, &result, &result);
        double trials = variance > 0
                            ? fmin((double)nouns->vectors.rows, share * (1 - share) / variance)
                            : (double)nouns->lemma_count;
        *accuracy = gv_wilson_interval(share, trials / (1 + result.excess));
    }
    free(result.right);
    return ok;
}

/*
 * McNemar's variance, and the part of the two excesses that does not cancel. They go together as
 * the classifiers' scores do, whose correlation is sin(φ π / 2) when that of their signs is φ
 * (Sheppard 1899). So two models that are nearly the same add next to nothing.
 */
static double difference_variance(const gv_noun_vectors *nouns, const outcome *a,
                                  const outcome *b) {
    double of_a = covariance_of(nouns, a, a), of_b = covariance_of(nouns, b, b);
    double shared = covariance_of(nouns, a, b);
    double alike = shared > 0 ? sin(M_PI / 2 * shared / sqrt(of_a * of_b)) : 0;
    double excess_a = a->excess * of_a, excess_b = b->excess * of_b;
    return fmax(0, of_a + of_b - 2 * shared + excess_a + excess_b -
                       2 * alike * sqrt(excess_a * excess_b));
}

bool gv_probe_difference(const gv_noun_vectors nouns[2], gv_test *difference,
                         const gv_cancel *cancel, gv_error *error) {
    outcome first, second = {0};
    bool ok =
        classify(&nouns[0], &first, cancel, error) && classify(&nouns[1], &second, cancel, error);
    *difference = gv_untested(NAN);
    if (ok && !isnan(first.accuracy)) {
        double value = first.accuracy - second.accuracy;
        double deviation = sqrt(difference_variance(nouns, &first, &second));
        double reach = GV_NORMAL_95 * deviation;
        *difference = (gv_test){{value, fmax(-1, value - reach), fmin(1, value + reach)},
                                value == 0 ? 1 : erfc(fabs(value) / deviation / M_SQRT2)};
    }
    free(first.right);
    free(second.right);
    return ok;
}

double gv_probe_chance(const gv_noun_vectors *nouns) {
    size_t most = 0;
    for (size_t gender = 0; gender < nouns->gender_count; gender++)
        most = gv_max_size(most, nouns->sizes[gender]);
    return most ? (double)most / (double)nouns->vectors.rows : NAN;
}
