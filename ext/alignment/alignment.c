#include "alignment/alignment.h"

#include "base/workers.h"
#include "linalg/polar.h"
#include "model/model_subset.h"

enum { TASK_PRODUCTS = 1 << 23 }; /* a few milliseconds of rotating */

typedef struct {
    const gv_search_means *means;
    gv_matrix rotation; /* rotated[i] = row i . vector */
    const gv_matrix *from;
    gv_matrix *to;
    size_t rows_a_task;
} rotator;

static bool rotate_rows(void *state, size_t task, size_t worker, gv_error *error) {
    (void)worker, (void)error;
    const rotator *self = state;
    const gv_search_kernels *kernels = &self->means->kernels->search;
    size_t end = gv_min_size((task + 1) * self->rows_a_task, self->from->rows);
    for (size_t row = task * self->rows_a_task; row < end; row++)
        for (size_t i = 0; i < self->from->dim; i++)
            gv_matrix_row(self->to, row)[i] =
                (float)kernels->dot(gv_matrix_row(&self->rotation, i),
                                    gv_matrix_row(self->from, row), self->from->stride);
    return true;
}

static bool rotate(rotator *self, const gv_model *from, gv_model *to, gv_error *error) {
    self->from = &from->vectors;
    self->to = &to->vectors;
    self->rows_a_task = 1 + TASK_PRODUCTS / (self->from->dim * self->from->stride);
    size_t tasks = (self->from->rows + self->rows_a_task - 1) / self->rows_a_task;
    if (!gv_run_tasks(rotate_rows, self, tasks, gv_thread_count(self->means->threads),
                      self->means->cancel, error))
        return false;
    for (size_t row = 0; row < self->to->rows; row++)
        if (gv_finite_prefix(gv_matrix_row(self->to, row), self->to->dim) < self->to->dim)
            return gv_fail(error, "the vector of '%.*s' is too long to rotate as float32",
                           GV_SHOW(to->words.strings[row]));
    return true;
}

/* Words that translate each other. */
typedef struct {
    const gv_model *source, *target;
    const gv_row_pair *pairs;
    size_t count;
} anchors;

/* Adds y xᵀ for each pair of unit vectors. */
static bool add_pairs(gv_dense *sum, const anchors *known, const gv_cancel *cancel,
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

/* Procrustes: sets the rotation that gives the pairs the greatest mean cosine. */
static bool fit(rotator *self, const anchors *known, gv_fit *result, gv_error *error) {
    size_t dim = self->rotation.dim;
    gv_dense sum = {0}, factor = {0};
    bool ok = gv_dense_init(&sum, dim, dim, error) && gv_dense_init(&factor, dim, dim, error) &&
              add_pairs(&sum, known, self->means->cancel, error);
    if (ok)
        memcpy(factor.values, sum.values, dim * dim * sizeof *sum.values);
    ok = ok && gv_polar_factor(&factor, &result->rank, self->means->cancel, error);
    if (ok) {
        result->pairs = known->count;
        result->cosine = gv_dense_dot(factor.values, sum.values, dim * dim) / (double)known->count;
        for (size_t i = 0; i < dim; i++)
            for (size_t j = 0; j < dim; j++)
                gv_matrix_row(&self->rotation, i)[j] = (float)gv_dense_row(&factor, i)[j];
    }
    gv_dense_free(&sum);
    gv_dense_free(&factor);
    return ok;
}

/* The commonest words of both languages, and the pairs among them. */
typedef struct {
    gv_model source, target, rotated;
    gv_row_pair *pairs, *previous;
} refiner;

static bool refine_on(refiner *common, rotator *turner, size_t most, gv_alignment *result,
                      gv_error *error) {
    for (size_t count = 0, before = 0; result->refinements < most; before = count) {
        if (!rotate(turner, &common->source, &common->rotated, error) ||
            !gv_csls_mutual(&common->rotated, &common->target, turner->means, common->pairs, &count,
                            error))
            return false;
        size_t bytes = count * sizeof *common->pairs;
        if (count == 0 || (count == before && memcmp(common->pairs, common->previous, bytes) == 0))
            break;
        memcpy(common->previous, common->pairs, bytes);
        anchors found = {&common->source, &common->target, common->pairs, count};
        if (!fit(turner, &found, &result->last, error))
            return false;
        result->refinements++;
    }
    return true;
}

static bool refine(rotator *turner, const anchors *known, size_t most, gv_alignment *result,
                   gv_error *error) {
    refiner common = {0};
    bool ok = gv_model_commonest(&common.source, known->source, GV_REFINEMENT_WORDS, error) &&
              gv_model_commonest(&common.target, known->target, GV_REFINEMENT_WORDS, error) &&
              gv_model_copy(&common.rotated, &common.source, turner->means->cancel, error) &&
              (common.pairs = gv_alloc(GV_REFINEMENT_WORDS, sizeof *common.pairs, error)) &&
              (common.previous = gv_alloc(GV_REFINEMENT_WORDS, sizeof *common.previous, error)) &&
              refine_on(&common, turner, most, result, error);
    gv_model_free(&common.source);
    gv_model_free(&common.target);
    gv_model_free(&common.rotated);
    free(common.pairs);
    free(common.previous);
    return ok;
}

bool gv_align(const gv_model *source, const gv_model *target, const gv_row_pair *pairs,
              size_t count, size_t refinements, const gv_search_means *means, gv_alignment *result,
              gv_error *error) {
    anchors dictionary = {source, target, pairs, count};
    rotator turner = {.means = means};
    bool ok = gv_matrix_init(&turner.rotation, source->vectors.dim, source->vectors.dim, error) &&
              fit(&turner, &dictionary, &result->first, error);
    result->last = result->first;
    ok = ok && (refinements == 0 || refine(&turner, &dictionary, refinements, result, error)) &&
         gv_model_copy(&result->model, source, means->cancel, error) &&
         rotate(&turner, source, &result->model, error);
    gv_matrix_free(&turner.rotation);
    return ok;
}
