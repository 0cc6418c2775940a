#include "alignment/rotation.h"

#include "base/workers.h"
#include "linalg/polar.h"
#include "linalg/vector.h"

enum { TASK_PRODUCTS = 1 << 23 }; /* a few milliseconds of rotating */

typedef struct {
    const gv_rotation *rotation;
    const gv_matrix *from;
    gv_matrix *to;
    size_t rows_a_task;
} rotator;

static bool rotate_rows(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const rotator *self = state;
    const gv_search_kernels *kernels = &self->rotation->means->kernels->search;
    size_t end = gv_min_size((task + 1) * self->rows_a_task, self->from->rows);
    for (size_t row = task * self->rows_a_task; row < end; row++)
        for (size_t i = 0; i < self->from->dim; i++)
            gv_matrix_row(self->to, row)[i] =
                (float)kernels->dot(gv_matrix_row(&self->rotation->matrix, i),
                                    gv_matrix_row(self->from, row), self->from->stride);
    return true;
}

bool gv_rotation_apply(const gv_rotation *rotation, const gv_model *from, gv_model *to,
                       gv_error *error) {
    rotator work = {rotation, &from->vectors, &to->vectors,
                    1 + TASK_PRODUCTS / (from->vectors.dim * from->vectors.stride)};
    size_t tasks = (work.from->rows + work.rows_a_task - 1) / work.rows_a_task;
    if (!gv_run_tasks(rotate_rows, &work, tasks, gv_thread_count(rotation->means->threads),
                      rotation->means->cancel, error))
        return false;
    for (size_t row = 0; row < work.to->rows; row++)
        if (gv_finite_prefix(gv_matrix_row(work.to, row), work.to->dim) < work.to->dim)
            return gv_fail(error, "the vector of '%.*s' is too long to rotate as float32",
                           GV_SHOW(to->words.strings[row]));
    return true;
}

bool gv_rotation_export(const gv_rotation *rotation, gv_affine *map, gv_error *error) {
    size_t dim = rotation->matrix.dim;
    *map = (gv_affine){.form = GV_AFFINE_FULL, .dim = dim};
    if (!gv_affine_init(map, error))
        return false;
    for (size_t i = 0; i < dim; i++)
        for (size_t j = 0; j < dim; j++)
            map->readers[i * dim + j] = gv_matrix_row(&rotation->matrix, i)[j];
    return true;
}

bool gv_rotation_cosines(const gv_rotation *rotation, const gv_anchors *known, double *cosines,
                         gv_error *error) {
    const gv_matrix *matrix = &rotation->matrix;
    for (size_t pair = 0; pair < known->count; pair++) {
        const float *x = gv_matrix_row(&known->source->vectors, known->pairs[pair].source);
        const float *y = gv_matrix_row(&known->target->vectors, known->pairs[pair].target);
        double product = 0;
        for (size_t i = 0; i < matrix->dim; i++) {
            if (!gv_proceed_at(rotation->means->cancel, pair * matrix->dim + i, error))
                return false;
            product += y[i] * rotation->means->kernels->search.dot(gv_matrix_row(matrix, i), x,
                                                                   matrix->stride);
        }
        cosines[pair] = product / (gv_norm(x, matrix->dim) * gv_norm(y, matrix->dim));
    }
    return true;
}

/* Adds y xᵀ for each pair of unit vectors. */
static bool add_pairs(gv_dense *sum, const gv_anchors *known, const gv_cancel *cancel,
                      gv_error *error) {
    size_t dim = sum->rows;
    double *x = gv_alloc(2 * dim, sizeof *x, error);
    bool ok = x != NULL;
    uint64_t step = 0;
    for (const gv_row_pair *pair = known->pairs; ok && pair < known->pairs + known->count; pair++) {
        double *y = x + dim;
        gv_dense_set_unit(x, gv_matrix_row(&known->source->vectors, pair->source), dim);
        gv_dense_set_unit(y, gv_matrix_row(&known->target->vectors, pair->target), dim);
        for (size_t i = 0; ok && i < dim; i++) {
            gv_dense_add(gv_dense_row(sum, i), y[i], x, dim);
            ok = gv_proceed_at(cancel, step++, error);
        }
    }
    free(x);
    return ok;
}

bool gv_rotation_fit(gv_rotation *rotation, const gv_anchors *known, gv_error *error) {
    size_t dim = rotation->matrix.dim;
    gv_fit *result = &rotation->fit;
    gv_dense sum = {0}, factor = {0};
    bool ok = gv_dense_init(&sum, dim, dim, error) && gv_dense_init(&factor, dim, dim, error) &&
              add_pairs(&sum, known, rotation->means->cancel, error);
    if (ok)
        memcpy(factor.values, sum.values, dim * dim * sizeof *sum.values);
    ok = ok && gv_polar_factor(&factor, &result->rank, rotation->means->cancel, error);
    if (ok) {
        result->pairs = known->count;
        result->cosine = gv_dense_dot(factor.values, sum.values, dim * dim) / (double)known->count;
        for (size_t i = 0; i < dim; i++)
            for (size_t j = 0; j < dim; j++)
                gv_matrix_row(&rotation->matrix, i)[j] = (float)gv_dense_row(&factor, i)[j];
    }
    gv_dense_free(&sum);
    gv_dense_free(&factor);
    return ok;
}
