#include "linalg/affine.h"

#include <math.h>
#include <string.h>

#include "linalg/dense.h"

enum { FORM, SCALING, HEADER };
enum { KEEPS_LENGTH = 1, NORMALIZES };

static size_t count_of(const gv_affine *map) {
    return HEADER + map->dim * (1 + map->rank * (map->form == GV_AFFINE_FULL ? 1 : 2));
}

static void lay_out(gv_affine *map) {
    map->shift = map->values + HEADER;
    map->readers = map->shift + map->dim;
    map->writers = map->form == GV_AFFINE_FULL ? NULL : map->readers + map->rank * map->dim;
}

bool gv_affine_init(gv_affine *map, gv_error *error) {
    if (map->form == GV_AFFINE_FULL)
        map->rank = map->dim;
    map->count = count_of(map);
    if (!(map->values = gv_alloc(map->count, sizeof *map->values, error)))
        return false;
    map->values[FORM] = map->form;
    map->values[SCALING] = map->normalizes ? NORMALIZES : map->keeps_length;
    lay_out(map);
    return true;
}

bool gv_affine_parse(gv_affine *map) {
    if (map->dim == 0 || map->count < HEADER + map->dim)
        return false;
    for (size_t i = 0; i < map->count; i++)
        if (!isfinite(map->values[i]))
            return false;
    map->form = map->values[FORM] == GV_AFFINE_FULL ? GV_AFFINE_FULL : GV_AFFINE_LOW_RANK;
    map->keeps_length = map->values[SCALING] == KEEPS_LENGTH;
    map->normalizes = map->values[SCALING] == NORMALIZES;
    map->rank = map->form == GV_AFFINE_FULL ? map->dim : ((map->count - HEADER) / map->dim - 1) / 2;
    if (map->count != count_of(map) || map->values[FORM] != map->form ||
        (map->values[SCALING] != 0 && !map->keeps_length && !map->normalizes))
        return false;
    lay_out(map);
    return true;
}

void gv_affine_apply(const gv_affine *map, const double *x, double *y) {
    size_t dim = map->dim;
    double length = sqrt(gv_dense_dot(x, x, dim)),
           scale = map->normalizes && length > 0 ? 1 / length : 1;
    memcpy(y, map->shift, dim * sizeof *y);
    if (map->writers)
        gv_dense_add(y, scale, x, dim);
    for (size_t i = 0; i < map->rank; i++) {
        double reading = scale * gv_dense_dot(map->readers + i * dim, x, dim);
        if (map->writers)
            gv_dense_add(y, reading, map->writers + i * dim, dim);
        else
            y[i] += reading;
    }
    double squared = map->keeps_length ? gv_dense_dot(y, y, dim) : 0;
    if (squared > 0)
        gv_dense_scale(y, length / sqrt(squared), dim);
}
