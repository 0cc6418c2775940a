/*
 *     SELECT gv_similarity('model', 'gita', 'viaggio');
 *     SELECT gv_to_json(gv_sub(gv_vector('model', 'lui'), gv_vector('model', 'lei')));
 *     SELECT gv_cosine(gv_mean(vector), gv_vector('model', 'gita')) FROM model;
 */
#include <math.h>

#include "base/number.h"
#include "linalg/kernels.h"
#include "linalg/vector.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_model.h"

/* The two vectors that a function works on. It may overwrite them. */
typedef struct {
    gv_vector a, b;
} operands;

static bool release_operands(operands *self, bool ok) {
    free(self->a.values);
    free(self->b.values);
    return ok;
}

static bool read_operands(const gv_call *call, operands *self, gv_error *error) {
    return gv_arg_vector(call, 0, 0, &self->a, error) &&
           gv_arg_vector(call, 1, 0, &self->b, error) &&
           (self->a.dim == self->b.dim ||
            gv_fail(error, "the vectors have %zu and %zu dimensions, but must have the same%s",
                    self->a.dim, self->b.dim,
                    self->a.dim == 2 * self->b.dim || self->b.dim == 2 * self->a.dim
                        ? "; if one is a BLOB of float64 or float16, convert it to float32"
                        : ""));
}

static bool return_vector(const gv_call *call, const gv_vector *vector) {
    return gv_return(call, gv_vector_value(vector->values, vector->dim));
}

static bool look_up(const gv_call *call, gv_stored *table, int index, gv_word_vector *found,
                    gv_error *error) {
    gv_str word = {0};
    return gv_arg_text(call, index, &word, error) && gv_vectors_look_up(table, word, found, error);
}

static bool word_vector(const gv_call *call, gv_error *error) {
    gv_word_vector found = {0};
    gv_stored *table = gv_arg_stored(call, 0, &gv_vectors_kind, error);
    bool ok = table && look_up(call, table, 1, &found, error);
    if (ok && found.values)
        gv_return(call, gv_vector_value(found.values, found.dim));
    free(found.copy.values);
    return ok;
}

/* The same bits as gv_cosine. */
static double fast_cosine(const gv_search_kernels *kernels, const float *a, const float *b,
                          size_t dim) {
    return gv_cosine_of(kernels->dot(a, b, dim), sqrt(kernels->dot(a, a, dim)),
                        sqrt(kernels->dot(b, b, dim)));
}

static bool similarity(const gv_call *call, gv_error *error) {
    gv_word_vector a = {0}, b = {0};
    gv_stored *table = gv_arg_stored(call, 0, &gv_vectors_kind, error);
    const gv_kernels *kernels = table ? gv_kernels_choose(error) : NULL;
    bool ok = kernels && look_up(call, table, 1, &a, error) && look_up(call, table, 2, &b, error);
    if (ok && a.values && a.dim == b.dim)
        gv_return(call, gv_real(fast_cosine(&kernels->search, a.values, b.values, a.dim)));
    free(a.copy.values);
    free(b.copy.values);
    return ok;
}

static bool cosine(const gv_call *call, gv_error *error) {
    operands self = {0};
    bool ok = read_operands(call, &self, error) &&
              gv_return(call, gv_real(gv_cosine(self.a.values, self.b.values, self.a.dim)));
    return release_operands(&self, ok);
}

static bool dot(const gv_call *call, gv_error *error) {
    operands self = {0};
    bool ok = read_operands(call, &self, error) &&
              gv_return(call, gv_real(gv_dot(self.a.values, self.b.values, self.a.dim)));
    return release_operands(&self, ok);
}

static bool add_signed(const gv_call *call, float sign, gv_error *error) {
    operands self = {0};
    if (!read_operands(call, &self, error))
        return release_operands(&self, false);
    for (size_t i = 0; i < self.a.dim; i++)
        self.a.values[i] += sign * self.b.values[i];
    size_t finite = gv_finite_prefix(self.a.values, self.a.dim);
    bool ok = finite == self.a.dim ||
              gv_fail(error, "element %zu of the result is too large for a float32", finite + 1);
    return release_operands(&self, ok && return_vector(call, &self.a));
}

static bool add(const gv_call *call, gv_error *error) {
    return add_signed(call, 1, error);
}

static bool subtract(const gv_call *call, gv_error *error) {
    return add_signed(call, -1, error);
}

static bool normalize(const gv_call *call, gv_error *error) {
    gv_vector vector = {0};
    bool ok = gv_arg_vector(call, 0, 0, &vector, error);
    if (ok && gv_normalize(vector.values, vector.values, vector.dim))
        return_vector(call, &vector);
    free(vector.values);
    return ok;
}

static bool from_json(const gv_call *call, gv_error *error) {
    gv_vector vector = {0};
    bool ok = gv_arg_vector(call, 0, 0, &vector, error) && return_vector(call, &vector);
    free(vector.values);
    return ok;
}

static bool to_json(const gv_call *call, gv_error *error) {
    gv_vector vector = {0};
    gv_json json = {0};
    bool ok = gv_arg_vector(call, 0, 0, &vector, error);
    gv_json_open(&json, NULL, '[');
    for (size_t i = 0; ok && i < vector.dim; i++) {
        gv_number_text number = gv_format_float(vector.values[i]);
        gv_json_raw(&json, NULL, gv_str_of(number.text));
    }
    gv_json_close(&json, ']');
    ok = ok && gv_return_json(call, &json, error);
    gv_json_free(&json);
    free(vector.values);
    return ok;
}

typedef struct {
    gv_vector row; /* the latest one, and at the end the mean */
    double *sums;
    size_t dim;
    int64_t count;
} mean_state;

static bool mean_step(const gv_call *call, void *state, gv_error *error) {
    mean_state *self = state;
    if (!gv_arg_vector(call, 0, self->dim, &self->row, error))
        return false;
    if (!self->sums) {
        self->dim = self->row.dim;
        if (!(self->sums = gv_alloc(self->dim, sizeof *self->sums, error)))
            return false;
    }
    if (self->row.dim != self->dim)
        return gv_fail(error, "a vector has %zu dimensions, but those before it have %zu",
                       self->row.dim, self->dim);
    for (size_t i = 0; i < self->dim; i++)
        self->sums[i] += self->row.values[i];
    self->count++;
    return true;
}

static bool mean_finish(const gv_call *call, void *state, gv_error *error) {
    (void)error;
    mean_state *self = state;
    if (self->count == 0)
        return true;
    for (size_t i = 0; i < self->dim; i++)
        self->row.values[i] = (float)(self->sums[i] / (double)self->count);
    return gv_return(call, gv_vector_value(self->row.values, self->dim));
}

static void mean_release(void *state) {
    mean_state *self = state;
    free(self->row.values);
    free(self->sums);
}

static const gv_aggregate MEAN = {sizeof(mean_state), mean_step, mean_finish, mean_release};

const gv_function gv_arithmetic_functions[] = {
    {"gv_vector", "model, word", 2, GV_READS_STORED, .scalar = word_vector,
     .summary = "A word's vector in a model."},
    {"gv_similarity", "model, word1, word2", 3, GV_READS_STORED, .scalar = similarity,
     .summary = "The cosine of two words in a model."},
    {"gv_cosine", "a, b", 2, GV_PURE, .scalar = cosine, .summary = "The cosine of two vectors."},
    {"gv_dot", "a, b", 2, GV_PURE, .scalar = dot, .summary = "The dot product of two vectors."},
    {"gv_add", "a, b", 2, GV_PURE, .scalar = add, .summary = "The sum of two vectors."},
    {"gv_sub", "a, b", 2, GV_PURE, .scalar = subtract, .summary = "The difference of two vectors."},
    {"gv_normalize", "vector", 1, GV_PURE, .scalar = normalize,
     .summary = "A vector scaled to length 1."},
    {"gv_to_json", "vector", 1, GV_PURE, .scalar = to_json, .summary = "A vector as a JSON array."},
    {"gv_from_json", "json", 1, GV_PURE, .scalar = from_json,
     .summary = "A JSON array as a vector."},
    {"gv_mean", "vector", 1, GV_PURE, .aggregate = &MEAN, .summary = "The mean of vectors."},
    {0},
};
