#include "model/subwords.h"

#include "base/limits.h"
#include "text/fold.h"

static int compare_buckets(const void *bucket, const void *entry) {
    uint32_t a = *(const uint32_t *)bucket, b = ((const gv_bucket_row *)entry)->bucket;
    return (a > b) - (a < b);
}

uint32_t gv_subwords_row(const gv_subwords *subwords, uint32_t bucket) {
    if (!subwords->index)
        return subwords->vectors.rows > 0 ? bucket : GV_NO_ID;
    const gv_bucket_row *entry =
        bsearch(&bucket, subwords->index, subwords->vectors.rows, sizeof *entry, compare_buckets);
    return entry ? entry->row : GV_NO_ID;
}

/* The map at `*at`, which moves past it. False at the end, and at a malformed map. */
static bool next_map(const gv_subwords *self, size_t *at, gv_affine *map) {
    if (*at == self->map_values ||
        !(self->maps[*at] >= 0 && self->maps[*at] < (double)(self->map_values - *at)))
        return false;
    *map = (gv_affine){
        .values = self->maps + *at + 1, .count = (size_t)self->maps[*at], .dim = self->vectors.dim};
    if (!gv_affine_parse(map))
        return false;
    *at += 1 + map->count;
    return true;
}

/* `values` has room for two vectors, and comes with the first filled. */
static void apply_to(const gv_affine *map, double *values) {
    gv_affine_apply(map, values, values + map->dim);
    memcpy(values, values + map->dim, map->dim * sizeof *values);
}

static bool narrow(const double *values, size_t dim, float *vector, gv_error *error) {
    for (size_t i = 0; i < dim; i++)
        vector[i] = (float)values[i];
    return gv_finite_prefix(vector, dim) == dim ||
           gv_fail(error, "a vector made of n-grams is too long for float32");
}

static bool add_rows(const gv_subwords *self, gv_row_fetcher rows, const gv_bucket_list *list,
                     double *mean, bool *found, gv_error *error) {
    for (size_t i = 0; i < list->count; i++) {
        uint32_t row = gv_subwords_row(self, list->buckets[i]);
        if (row == GV_NO_ID)
            continue;
        const float *values = rows.row(rows.state, row, error);
        if (!values)
            return false;
        for (size_t at = 0; at < self->vectors.dim; at++) {
            mean[at] += values[at] / (double)list->count;
            *found |= values[at] != 0; /* a written file has zeros where there was no row */
        }
    }
    return true;
}

bool gv_subwords_compose(const gv_subwords *subwords, gv_row_fetcher rows, gv_str word,
                         float *vector, bool *found, gv_error *error) {
    size_t dim = subwords->vectors.dim;
    gv_buffer folded = {0};
    gv_bucket_list list = {0};
    *found = false;
    if (word.size == 0 || word.size > GV_MAX_WORD_BYTES)
        return true;
    bool folds = subwords->folding != GV_FOLD_NONE;
    double *mean = gv_alloc(2 * dim, sizeof *mean, error);
    bool ok =
        mean && (!folds || gv_fold_as((gv_folding)subwords->folding, word, &folded, NULL, error)) &&
        gv_hash_subwords(subwords->scheme, folds ? gv_buffer_str(&folded) : word, &list, error) &&
        add_rows(subwords, rows, &list, mean, found, error);
    gv_affine map;
    for (size_t at = 0; ok && *found && next_map(subwords, &at, &map);)
        apply_to(&map, mean);
    ok = ok && narrow(mean, dim, vector, error);
    free(mean);
    free(list.buckets);
    gv_buffer_free(&folded);
    return ok;
}

bool gv_subwords_add_map(gv_subwords *subwords, const gv_affine *map, gv_error *error) {
    size_t capacity = subwords->map_values;
    if (!GV_RESERVE(subwords->maps, capacity, subwords->map_values + 1 + map->count, error))
        return false;
    subwords->maps[subwords->map_values++] = (double)map->count;
    memcpy(subwords->maps + subwords->map_values, map->values, map->count * sizeof *map->values);
    subwords->map_values += map->count;
    return true;
}

bool gv_subwords_valid(const gv_subwords *subwords) {
    const gv_bucket_row *index = subwords->index;
    size_t rows = subwords->vectors.rows, at = 0;
    for (size_t i = 0; index && i < rows; i++)
        if (index[i].row >= rows || index[i].bucket >= subwords->scheme.buckets ||
            (i > 0 && index[i].bucket <= index[i - 1].bucket))
            return false;
    for (gv_affine map; next_map(subwords, &at, &map);)
        continue;
    return at == subwords->map_values && subwords->folding < GV_FOLDINGS &&
           (index || rows == 0 || rows == subwords->scheme.buckets);
}

static bool map_row(const gv_affine *map, float *row, double *values, gv_error *error) {
    for (size_t i = 0; i < map->dim; i++)
        values[i] = row[i];
    apply_to(map, values);
    return narrow(values, map->dim, row, error);
}

bool gv_subwords_apply_maps(gv_subwords *subwords, float *absent, const gv_cancel *cancel,
                            gv_error *error) {
    const gv_matrix *vectors = &subwords->vectors;
    double *values = gv_alloc(2 * vectors->dim, sizeof *values, error);
    bool ok = values != NULL;
    gv_affine map;
    memset(absent, 0, vectors->dim * sizeof *absent);
    for (size_t at = 0; ok && next_map(subwords, &at, &map);) {
        ok = (!map.normalizes && !map.keeps_length) ||
             gv_fail(error, "gv_debias, or gv_erase with normalize, has rescaled each of its "
                            "vectors, which its n-grams alone cannot reproduce");
        ok = ok && map_row(&map, absent, values, error);
        for (size_t row = 0; ok && row < vectors->rows; row++)
            ok = gv_proceed_at(cancel, row, error) &&
                 map_row(&map, gv_matrix_row(vectors, row), values, error);
    }
    subwords->map_values = 0;
    free(values);
    return ok;
}

void gv_subwords_free(gv_subwords *subwords) {
    free(subwords->index);
    free(subwords->maps);
    gv_matrix_free(&subwords->vectors);
    *subwords = (gv_subwords){0};
}
