/*
 *     SELECT word, x, y FROM gv_project('model', 'nouns');
 */
#include <math.h>

#include "bias/usable_word.h"
#include "linalg/leading_axes.h"
#include "sqlite/functions/listed_words.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"

enum { WORD, X, Y, X_SHARE, Y_SHARE, WIDTH };
enum { AXES = 2 };

typedef struct {
    bool normalize;
} project_settings;

/* A row for each word of the model with a direction. `places` gives it, by row of the model. */
static bool gather_points(const gv_model *model, bool normalize, gv_dense *points, size_t *places,
                          gv_error *error) {
    size_t dim = model->vectors.dim, count = 0;
    double *mean = gv_alloc(dim, sizeof *mean, error);
    bool ok = mean && gv_dense_init(points, model->vectors.rows, dim, error);
    for (size_t row = 0; ok && row < model->vectors.rows; row++) {
        const float *vector = gv_matrix_row(&model->vectors, row);
        double *point = gv_dense_row(points, places[row] = count);
        count += gv_dense_set_unit(point, vector, dim);
        for (size_t i = 0; !normalize && i < dim; i++)
            point[i] = vector[i];
    }
    points->rows = count;
    if (ok)
        gv_dense_centre(points, mean);
    free(mean);
    return ok;
}

/* An axis has no sign of its own, so the farthest point is put on its positive side. */
static void orient(const gv_dense *points, double *axis) {
    double farthest = 0;
    for (size_t row = 0; row < points->rows; row++) {
        double along = gv_dense_dot(gv_dense_row(points, row), axis, points->columns);
        farthest = fabs(along) > fabs(farthest) ? along : farthest;
    }
    gv_dense_scale(axis, farthest < 0 ? -1 : 1, points->columns);
}

typedef struct {
    gv_row_list *words;
    gv_model model;
    gv_dense points;
    size_t *places;
    gv_principal_axes found;
} projection;

static bool add_rows(const projection *self, gv_row_list *list, const gv_cancel *cancel,
                     gv_error *error) {
    const gv_dense *points = &self->points, *axes = &self->found.axes;
    double total = gv_dense_dot(points->values, points->values, points->rows * points->columns);
    gv_string_table seen = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < self->words->count; i++) {
        gv_value row[WIDTH] = {*gv_row_list_row(self->words, i)};
        uint32_t word, id;
        size_t before = seen.count;
        ok = gv_proceed_at(cancel, i, error) &&
             gv_string_table_add(&seen, row[WORD].bytes, &id, error) &&
             gv_find_usable(&self->model, row[WORD].bytes, &word, cancel, error);
        if (!ok || id < before || word == GV_NO_ID)
            continue;
        const double *point = gv_dense_row(points, self->places[word]);
        for (size_t axis = 0; axis < AXES; axis++) {
            bool flat = axis >= axes->rows;
            row[X + axis] =
                gv_real(flat ? 0 : gv_dense_dot(point, gv_dense_row(axes, axis), axes->columns));
            row[X_SHARE + axis] = gv_real(flat ? 0 : self->found.scatter[axis] / total);
        }
        ok = gv_row_list_add(list, row, error);
    }
    gv_string_table_free(&seen);
    return ok;
}

static gv_rows *project(const gv_call *call, gv_error *error) {
    static const gv_column columns[] = {{"word", GV_TEXT, GV_NULLABLE}, {0}};
    project_settings settings;
    projection self = {0};
    gv_row_list *list = NULL;
    bool ok = gv_arg_options(call, 2, &settings, sizeof settings, error) &&
              (self.words = gv_list_words(gv_arg_table(call, 1, columns, error), 1, error)) &&
              gv_arg_listed_vectors(call, 0, self.words, &self.model, error) &&
              (self.places = gv_alloc(self.model.vectors.rows, sizeof *self.places, error)) &&
              gather_points(&self.model, settings.normalize, &self.points, self.places, error) &&
              gv_leading_axes_find(&self.found, &self.points, AXES, call->cancel, error);
    for (size_t axis = 0; ok && axis < gv_min_size(AXES, self.found.axes.rows); axis++)
        orient(&self.points, gv_dense_row(&self.found.axes, axis));
    ok = ok && (list = gv_row_list_new(WIDTH, error)) && add_rows(&self, list, call->cancel, error);
    gv_row_list_finish(self.words, false);
    gv_model_free(&self.model);
    gv_dense_free(&self.points);
    free(self.places);
    gv_principal_axes_free(&self.found);
    return gv_row_list_finish(list, ok);
}

static const gv_option OPTIONS[] = {
    GV_BOOLEAN_OPTION(project_settings, normalize, false, "scales every vector to length 1 first"),
    {0},
};

const gv_function gv_projection_functions[] = {
    {"gv_project", "model, words, options", 2, GV_READS_TABLES, .rows = project,
     .columns = "word TEXT, x REAL, y REAL, x_share REAL, y_share REAL", .options = OPTIONS,
     .summary = "Some words' places on their first two principal components."},
    {0},
};
