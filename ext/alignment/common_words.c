#include "alignment/common_words.h"

#include <math.h>

#include "alignment/word_matching.h"
#include "base/sort.h"
#include "linalg/eigen.h"
#include "model/model_subset.h"

enum {
    PROFILE_WORDS = 2000, /* the commonest, which are the likeliest to be in both languages */
    PROFILE_BINS = 125,   /* a sorted row changes slowly, so sums of stretches lose little */
};

/* A row that is zero stays so. */
static void scale_to_unit(gv_dense *matrix) {
    for (size_t i = 0; i < matrix->rows; i++) {
        double *row = gv_dense_row(matrix, i), squares = gv_dense_dot(row, row, matrix->columns);
        gv_dense_scale(row, squares > 0 ? 1 / sqrt(squares) : 0, matrix->columns);
    }
}

/* Takes away what all the words have in common, without letting long vectors count for more. */
static bool normalize(gv_dense *matrix, gv_error *error) {
    double *mean = gv_alloc(matrix->columns, sizeof *mean, error);
    if (!mean)
        return false;
    scale_to_unit(matrix);
    gv_dense_centre(matrix, mean);
    scale_to_unit(matrix);
    free(mean);
    return true;
}

/* Makes `scores` the rows along their leading axes, each axis times its scatter to `power`. */
static bool project(gv_dense *scores, const gv_dense *data, size_t most, double power,
                    const gv_cancel *cancel, gv_error *error) {
    gv_principal_axes found = {0};
    bool ok = gv_dense_init(scores, data->rows, gv_min_size(data->columns, most), error) &&
              gv_principal_axes_find(&found, data, cancel, error);
    size_t axes = ok ? gv_min_size(found.axes.rows, scores->columns) : 0;
    for (size_t i = 0; i < axes; i++)
        gv_dense_scale(gv_dense_row(&found.axes, i), pow(found.scatter[i], power), data->columns);
    ok = ok &&
         gv_add_product(gv_view_columns(gv_view_of(scores), 0, axes), 1, gv_view_of(data),
                        gv_view_rows(gv_view_of(&found.axes), 0, axes), GV_WHOLE, cancel, error);
    gv_principal_axes_free(&found);
    return ok;
}

bool gv_common_words_init(gv_common_words *words, const gv_model *model, size_t axes,
                          const gv_cancel *cancel, gv_error *error) {
    gv_model common = {0};
    gv_dense whole = {0};
    words->model = model;
    bool ok = gv_model_commonest(&common, model, GV_COMMON_WORDS, error) &&
              gv_dense_init(&whole, common.vectors.rows, common.vectors.dim, error) &&
              (words->rows = gv_alloc(whole.rows, sizeof *words->rows, error));
    whole.rows = 0;
    for (size_t i = 0; ok && i < common.vectors.rows; i++)
        if (gv_dense_set_unit(gv_dense_row(&whole, whole.rows), gv_matrix_row(&common.vectors, i),
                              whole.columns))
            words->rows[whole.rows++] =
                gv_string_table_find(&model->words, common.words.strings[i]);
    ok = ok && (whole.rows == 0 || (normalize(&whole, error) &&
                                    project(&words->vectors, &whole, axes, 0, cancel, error)));
    if (ok)
        scale_to_unit(&words->vectors);
    gv_model_free(&common);
    gv_dense_free(&whole);
    return ok;
}

void gv_common_words_free(gv_common_words *words) {
    free(words->rows);
    gv_dense_free(&words->vectors);
}

bool gv_pair_by_spelling(const gv_common_words *source, const gv_common_words *target,
                         gv_word_pairs *found, const gv_cancel *cancel, gv_error *error) {
    gv_model listed = {0};
    bool ok = gv_model_select(&listed, target->model, target->rows, target->vectors.rows, error);
    found->count = 0;
    for (uint32_t i = 0, place; ok && i < source->vectors.rows; i++) {
        ok = gv_model_find(&listed, source->model->words.strings[source->rows[i]], &place, cancel,
                           error);
        if (ok && place != GV_NO_ID)
            found->pairs[found->count++] = (gv_row_pair){i, place};
    }
    gv_model_free(&listed);
    return ok;
}

static int rising(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The similarities are VecMap's: the square root of the matrix of cosines. */
static bool make_profiles(gv_dense *profiles, const gv_common_words *words, size_t count,
                          const gv_cancel *cancel, gv_error *error) {
    gv_dense first = {words->vectors.values, count, words->vectors.columns};
    gv_dense roots = {0}, similarities = {0};
    bool ok = gv_dense_init(profiles, count, gv_min_size(count, PROFILE_BINS), error) &&
              project(&roots, &first, first.columns, -0.25, cancel, error) &&
              gv_make_product(&similarities, gv_view_of(&roots), gv_view_of(&roots), GV_WHOLE,
                              cancel, error);
    for (size_t i = 0; ok && i < count; i++) {
        double *row = gv_dense_row(&similarities, i);
        ok = gv_proceed(cancel, error) && gv_sort(row, count, sizeof *row, rising, cancel, error);
        for (size_t j = 0; j < count; j++)
            gv_dense_row(profiles, i)[j * profiles->columns / count] += row[j];
    }
    gv_dense_free(&roots);
    gv_dense_free(&similarities);
    return ok && normalize(profiles, error);
}

bool gv_pair_by_geometry(const gv_common_words *source, const gv_common_words *target,
                         gv_word_pairs *found, const gv_cancel *cancel, gv_error *error) {
    size_t count =
        gv_min_size(gv_min_size(source->vectors.rows, target->vectors.rows), PROFILE_WORDS);
    gv_dense from = {0}, to = {0};
    bool ok = make_profiles(&from, source, count, cancel, error) &&
              make_profiles(&to, target, count, cancel, error) &&
              gv_match_words(gv_view_of(&from), gv_view_of(&to), found->pairs, cancel, error);
    found->count = 2 * count;
    gv_dense_free(&from);
    gv_dense_free(&to);
    return ok;
}
