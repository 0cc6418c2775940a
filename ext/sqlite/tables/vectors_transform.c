#include "sqlite/tables/vectors_transform.h"

#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/tables/vectors.h"

static const char PART[] = "transform";

gv_part gv_transform_part(const gv_affine *map) {
    return (gv_part){.name = PART,
                     .data = map->values,
                     .rows = 1,
                     .row_bytes = map->count * sizeof *map->values};
}

static bool unfit(gv_stored *table, gv_error *error) {
    return gv_stored_damaged(table, error, "its transform does not fit its vectors");
}

static bool read_map(gv_stored *table, gv_affine *map, gv_error *error) {
    uint64_t size;
    if (!gv_part_size(table, PART, &size, error) || size == 0 ||
        !gv_vectors_dim(table, &map->dim, error))
        return !gv_failed(error);
    /* No map needs more readers and writers than there are dimensions. */
    map->count = size / sizeof *map->values;
    if (size % sizeof *map->values != 0 || map->count > 2 * (map->dim + 1) * (map->dim + 1))
        return unfit(table, error);
    return (map->values = gv_alloc(map->count, sizeof *map->values, error)) &&
           gv_part_read(table, PART, 0, size, map->values, error) &&
           (gv_affine_parse(map) || unfit(table, error));
}

static void release_map(void *map) {
    free(((gv_affine *)map)->values);
    free(map);
}

static void *load_map(gv_stored *table, size_t *bytes, gv_error *error) {
    gv_affine *map = gv_alloc(1, sizeof *map, error);
    if (!map)
        return NULL;
    if (!read_map(table, map, error)) {
        release_map(map);
        return NULL;
    }
    *bytes = map->count * sizeof *map->values;
    return map;
}

const gv_affine *gv_vectors_transform(gv_stored *table, gv_error *error) {
    static const gv_cache_kind kind = {load_map, release_map};
    return gv_cache_get(table, &kind, error);
}

bool gv_vectors_check_transform(gv_stored *table, gv_error *error) {
    gv_affine map = {0};
    bool ok = read_map(table, &map, error);
    free(map.values);
    return ok;
}
