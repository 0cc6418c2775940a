/*
 *     SELECT word FROM gv_nearest('erased', gv_transform('erased', :vector), 5);
 */
#include "linalg/matrix.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/vector_value.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors.h"
#include "sqlite/tables/vectors_transform.h"

/* A zero vector stands for none, and stays zero as it does in the model. */
static bool map_in_place(const gv_affine *map, float *vector, gv_error *error) {
    double *before = gv_alloc(2 * map->dim, sizeof *before, error);
    if (!before)
        return false;
    double *after = before + map->dim;
    bool zero = true;
    for (size_t i = 0; i < map->dim; i++)
        zero &= (before[i] = vector[i]) == 0;
    gv_affine_apply(map, before, after);
    for (size_t i = 0; !zero && i < map->dim; i++)
        vector[i] = (float)after[i];
    free(before);
    return gv_finite_prefix(vector, map->dim) == map->dim ||
           gv_fail(error, "the changed vector is too long for float32; normalize it first");
}

static bool transform(const gv_call *call, gv_error *error) {
    gv_stored *table = gv_arg_stored(call, 0, &gv_vectors_kind, error);
    const gv_affine *map = table ? gv_vectors_transform(table, error) : NULL;
    if (!map)
        return false;
    if (!map->values)
        return gv_fail(
            error, "table '%s' holds no transform; fill it with gv_erase, gv_debias or gv_align",
            table->name.name);
    gv_vector vector = {0};
    bool ok = gv_arg_vector(call, 1, map->dim, &vector, error) &&
              (vector.dim == map->dim ||
               gv_fail(error, "the vector has %zu dimensions, but table '%s' has %zu", vector.dim,
                       table->name.name, map->dim)) &&
              map_in_place(map, vector.values, error) &&
              gv_return(call, gv_vector_value(vector.values, vector.dim));
    free(vector.values);
    return ok;
}

const gv_function gv_transform_functions[] = {
    {"gv_transform", "model, vector", 2, GV_READS_STORED, .scalar = transform,
     .summary = "A vector under the erasure, debiasing or rotation that made a model."},
    {0},
};
