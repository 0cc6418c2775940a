#include "bias/weat.h"

#include <math.h>

#include "base/random.h"
#include "linalg/dense.h"

/* Associations that are spread less widely differ only by float32's rounding. */
#define LEAST_DEVIATION 1e-7

/* And so do effect sizes this close, as after a rotation. */
#define ROUNDING 1e-5

/* An association is a dot product with one direction: the mean of A less the mean of B. */
static bool associate(const gv_weat_test *test, double *associations, const gv_cancel *cancel,
                      gv_error *error) {
    const gv_matrix *vectors = test->vectors;
    size_t dim = vectors->dim;
    double *direction = gv_alloc(2 * dim, sizeof *direction, error);
    if (!direction)
        return false;
    double *unit = direction + dim;
    bool ok = true;
    static const int ORDER[] = {GV_WEAT_A, GV_WEAT_B, GV_WEAT_X, GV_WEAT_Y};
    for (const int *role = ORDER; role < ORDER + GV_WEAT_ROLES; role++) {
        const gv_weat_set *set = &test->sets[*role];
        for (size_t i = 0; ok && i < set->count; i++) {
            gv_dense_set_unit(unit, gv_matrix_row(vectors, set->rows[i]), dim);
            if (*role >= GV_WEAT_A)
                gv_dense_add(direction, (*role == GV_WEAT_A ? 1 : -1) / (double)set->count, unit,
                             dim);
            else
                *associations++ = gv_dense_dot(unit, direction, dim);
            ok = gv_proceed_at(cancel, i, error);
        }
    }
    free(direction);
    return ok;
}

typedef struct {
    double mean, deviation, statistic, effect_size;
} description;

static description describe(const double *associations, size_t x, size_t y) {
    double sums[2] = {0}, squares = 0;
    for (size_t i = 0; i < x + y; i++)
        sums[i >= x] += associations[i];
    double mean = (sums[0] + sums[1]) / (double)(x + y);
    for (size_t i = 0; i < x + y; i++)
        squares += (associations[i] - mean) * (associations[i] - mean);
    double deviation = sqrt(squares / (double)(x + y - 1));
    double lean = sums[0] / (double)x - sums[1] / (double)y;
    return (description){mean, deviation, sums[0] - sums[1],
                         deviation > LEAST_DEVIATION ? lean / deviation : NAN};
}

size_t gv_weat_smallest_set(const gv_weat_test *test) {
    size_t least = SIZE_MAX;
    for (int role = 0; role < GV_WEAT_ROLES; role++)
        least = gv_min_size(least, test->sets[role].count);
    return least;
}

bool gv_weat(const gv_weat_test *test, const gv_resampling *settings, gv_weat_result *result,
             const gv_cancel *cancel, gv_error *error) {
    *result = (gv_weat_result){NAN, NAN, {NAN, false}};
    if (gv_weat_smallest_set(test) == 0)
        return true;
    size_t x = test->sets[GV_WEAT_X].count, y = test->sets[GV_WEAT_Y].count;
    double *associations = gv_alloc(x + y, sizeof *associations, error);
    bool ok = associations && associate(test, associations, cancel, error);
    if (ok) {
        description found = describe(associations, x, y);
        result->effect_size = found.effect_size;
        result->statistic = found.statistic;
    }
    ok = ok && gv_split_test(associations, x + y, x, settings, &result->test, cancel, error);
    free(associations);
    return ok;
}

static double standardise(double *associations, size_t x, size_t y) {
    description found = describe(associations, x, y);
    for (size_t i = 0; i < x + y; i++)
        associations[i] = (associations[i] - found.mean) / found.deviation;
    return found.effect_size;
}

static bool test_by_swapping(double *first, double *second, size_t x, size_t y,
                             const gv_resampling *settings, gv_test *difference,
                             const gv_cancel *cancel, gv_error *error) {
    *difference = gv_untested(standardise(first, x, y) - standardise(second, x, y));
    if (isnan(difference->estimate.value))
        return true;
    gv_random random = gv_random_stream((uint64_t)settings->seed, 0);
    uint64_t reaching = 0, step = 0;
    for (int64_t done = 0; done < settings->resamples; done++) {
        for (size_t i = 0; i < x + y; i++) {
            if (!gv_proceed_at(cancel, step++, error))
                return false;
            double pair[] = {first[i], second[i]};
            uint64_t side = gv_random_below(&random, 2);
            first[i] = pair[side];
            second[i] = pair[1 - side];
        }
        double swapped = describe(first, x, y).effect_size - describe(second, x, y).effect_size;
        reaching += !(fabs(swapped) < fabs(difference->estimate.value) - ROUNDING);
    }
    difference->p = gv_resampled_p(reaching, settings);
    return true;
}

bool gv_weat_difference(const gv_weat_test tests[2], const gv_resampling *settings,
                        gv_test *difference, const gv_cancel *cancel, gv_error *error) {
    *difference = gv_untested(NAN);
    if (gv_weat_smallest_set(tests) == 0)
        return true;
    size_t x = tests->sets[GV_WEAT_X].count, y = tests->sets[GV_WEAT_Y].count;
    double *both = gv_alloc(x + y, 2 * sizeof *both, error);
    bool ok = both && associate(&tests[0], both, cancel, error) &&
              associate(&tests[1], both + x + y, cancel, error) &&
              test_by_swapping(both, both + x + y, x, y, settings, difference, cancel, error);
    free(both);
    return ok;
}
