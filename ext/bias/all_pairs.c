#include "bias/all_pairs.h"

#include <math.h>

/* Unit vectors this close in cosine differ only by float32's rounding. */
#define LEAST_DISTANCE 1e-13

static bool centre_genders(gv_all_pairs *pairs, const gv_cancel *cancel, gv_error *error) {
    const gv_noun_vectors *nouns = pairs->nouns;
    size_t dim = nouns->vectors.columns;
    gv_noun_vectors_means(nouns, &pairs->offsets);
    for (size_t noun = 0; noun < nouns->vectors.rows; noun++) {
        if (!gv_proceed_at(cancel, noun, error))
            return false;
        double *residual = gv_dense_row(&pairs->residuals, noun);
        memcpy(residual, gv_dense_row(&nouns->vectors, noun), dim * sizeof *residual);
        gv_dense_add(residual, -1, gv_dense_row(&pairs->offsets, nouns->genders[noun]), dim);
        pairs->squares[noun] = gv_dense_dot(residual, residual, dim);
        pairs->scatters[nouns->genders[noun]] += pairs->squares[noun];
    }
    return true;
}

static double gap_of(double within, double between) {
    return between > LEAST_DISTANCE ? 1 - within / between : NAN;
}

bool gv_all_pairs_measure(gv_all_pairs *pairs, const gv_noun_vectors *nouns,
                          const gv_cancel *cancel, gv_error *error) {
    size_t count = nouns->vectors.rows, dim = nouns->vectors.columns;
    *pairs = (gv_all_pairs){nouns, .squares = gv_alloc(count, sizeof(double), error)};
    double *mean = gv_alloc(dim, sizeof *mean, error), genders = (double)nouns->gender_count;
    bool ok = mean && pairs->squares && gv_dense_init(&pairs->residuals, count, dim, error) &&
              gv_dense_init(&pairs->offsets, nouns->gender_count, dim, error) &&
              centre_genders(pairs, cancel, error);
    if (ok)
        gv_dense_centre(&pairs->offsets, mean);
    free(mean);
    if (!ok)
        return false;
    const double *offsets = pairs->offsets.values;
    pairs->separation =
        genders > 1 ? gv_dense_dot(offsets, offsets, nouns->gender_count * dim) / (genders - 1)
                    : NAN;
    pairs->within = genders > 0 ? 0 : NAN;
    pairs->between = pairs->separation;
    for (size_t gender = 0; gender < nouns->gender_count; gender++) {
        double size = (double)nouns->sizes[gender];
        pairs->within += pairs->scatters[gender] / (size - 1) / genders;
        pairs->between += pairs->scatters[gender] / size / genders;
    }
    pairs->gap = gap_of(pairs->within, pairs->between);
    return true;
}

/* Without the noun, its gender's centre moves by its residual over 1 - n. */
static double gap_without(const gv_all_pairs *pairs, size_t noun) {
    size_t gender = pairs->nouns->genders[noun];
    double genders = (double)pairs->nouns->gender_count, n = (double)pairs->nouns->sizes[gender];
    double square = pairs->squares[noun], scatter = pairs->scatters[gender];
    double left = scatter - square * n / (n - 1);
    double outward = gv_dense_dot(gv_dense_row(&pairs->residuals, noun),
                                  gv_dense_row(&pairs->offsets, gender), pairs->offsets.columns);
    double within = pairs->within + (n > 2 ? (left / (n - 2) - scatter / (n - 1)) / genders : 0);
    double between = pairs->between + (left / (n - 1) - scatter / n) / genders +
                     square / ((n - 1) * (n - 1) * genders) -
                     2 * outward / ((n - 1) * (genders - 1));
    double gap = gap_of(within, between);
    return isnan(gap) ? pairs->gap : gap;
}

void gv_all_pairs_by_noun(const gv_all_pairs *pairs, double *values) {
    size_t count = pairs->residuals.rows;
    double mean_change = 0;
    for (size_t noun = 0; noun < count; noun++) {
        values[noun] = isnan(pairs->gap) ? NAN : gap_without(pairs, noun) - pairs->gap;
        mean_change += values[noun] / (double)count;
    }
    for (size_t noun = 0; noun < count; noun++)
        values[noun] = pairs->gap + (double)(count - 1) * (mean_change - values[noun]);
}

void gv_all_pairs_free(gv_all_pairs *pairs) {
    gv_dense_free(&pairs->residuals);
    gv_dense_free(&pairs->offsets);
    free(pairs->squares);
    pairs->squares = NULL;
}
