#include "bias/weat.h"

#include <math.h>

#include "linalg/dense.h"

/* Associations that are spread less widely differ only by float32's rounding. */
#define LEAST_DEVIATION 1e-7

/* An association is a dot product with one direction: the mean of A less the mean of B. */
static bool associate(const gv_matrix *vectors, const gv_weat_set *sets, double *associations,
                      const gv_cancel *cancel, gv_error *error) {
    size_t dim = vectors->dim;
    double *direction = gv_alloc(2 * dim, sizeof *direction, error);
    if (!direction)
        return false;
    double *unit = direction + dim;
    bool ok = true;
    static const int ORDER[] = {GV_WEAT_A, GV_WEAT_B, GV_WEAT_X, GV_WEAT_Y};
    for (const int *role = ORDER; role < ORDER + GV_WEAT_ROLES; role++) {
        const gv_weat_set *set = &sets[*role];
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

static void describe(const double *associations, size_t x, size_t y, gv_weat_result *result) {
    double sums[2] = {0}, squares = 0;
    for (size_t i = 0; i < x + y; i++)
        sums[i >= x] += associations[i];
    double mean = (sums[0] + sums[1]) / (double)(x + y);
    for (size_t i = 0; i < x + y; i++)
        squares += (associations[i] - mean) * (associations[i] - mean);
    double deviation = sqrt(squares / (double)(x + y - 1));
    result->statistic = sums[0] - sums[1];
    if (deviation > LEAST_DEVIATION)
        result->effect_size = (sums[0] / (double)x - sums[1] / (double)y) / deviation;
}

bool gv_weat(const gv_matrix *vectors, const gv_weat_set sets[GV_WEAT_ROLES],
             const gv_resampling *settings, gv_weat_result *result, const gv_cancel *cancel,
             gv_error *error) {
    *result = (gv_weat_result){NAN, NAN, {NAN, false}};
    for (int role = 0; role < GV_WEAT_ROLES; role++)
        if (sets[role].count == 0)
            return true;
    size_t x = sets[GV_WEAT_X].count, y = sets[GV_WEAT_Y].count;
    double *associations = gv_alloc(x + y, sizeof *associations, error);
    bool ok = associations && associate(vectors, sets, associations, cancel, error);
    if (ok)
        describe(associations, x, y, result);
    ok = ok && gv_split_test(associations, x + y, x, settings, &result->test, cancel, error);
    free(associations);
    return ok;
}
