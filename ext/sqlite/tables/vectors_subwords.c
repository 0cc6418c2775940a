#include "sqlite/tables/vectors_subwords.h"

#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/tables/vectors.h"
#include "sqlite/tables/vectors_transform.h"

static const char HEADER[] = "subwords", INDEX[] = "subword_index", VECTORS[] = "subword_vectors",
                  MAPS[] = "subword_maps";

enum { MIN_N, MAX_N, BUCKETS, FOLDING, HEADER_FIELDS };

static gv_part whole(const char *name, const void *data, size_t bytes) {
    return (gv_part){.name = name, .data = data, .rows = data != NULL, .row_bytes = bytes};
}

const gv_part *gv_list_parts(gv_model_parts *list, const gv_subwords *subwords,
                             const gv_affine *transform) {
    const gv_matrix *vectors = &subwords->vectors;
    gv_subword_scheme scheme = subwords->scheme;
    *list =
        (gv_model_parts){.header = {scheme.min_n, scheme.max_n, scheme.buckets, subwords->folding}};
    gv_part *next = list->parts;
    if (transform)
        *next++ = gv_transform_part(transform);
    if (gv_has_subwords(subwords)) {
        *next++ = whole(HEADER, list->header, sizeof list->header);
        *next++ = whole(INDEX, subwords->index, vectors->rows * sizeof *subwords->index);
        *next++ = whole(MAPS, subwords->maps, subwords->map_values * sizeof *subwords->maps);
        *next = (gv_part){VECTORS, vectors->values, vectors->rows, vectors->dim * sizeof(float),
                          vectors->stride * sizeof(float)};
    }
    return list->parts;
}

bool gv_vectors_replace_mapped(const gv_output *output, gv_subwords *subwords, const gv_affine *map,
                               const gv_provenance *made, gv_error *error) {
    gv_model_parts parts;
    return (!gv_has_subwords(subwords) || gv_subwords_add_map(subwords, map, error)) &&
           gv_outputs_replace_with(output, 1, gv_list_parts(&parts, subwords, map), made, error);
}

static bool unfit(gv_stored *table, gv_error *error) {
    return gv_stored_damaged(table, error, "its n-grams do not fit its vectors");
}

/* The scheme, the folding and the shape of the vectors. */
static bool read_header(gv_stored *table, gv_subwords *subwords, gv_error *error) {
    uint32_t header[HEADER_FIELDS];
    uint64_t size, vector_bytes;
    size_t dim;
    *subwords = (gv_subwords){0};
    if (!gv_part_size(table, HEADER, &size, error) || size == 0)
        return !gv_failed(error);
    if (!gv_part_read(table, HEADER, 0, sizeof header, header, error) ||
        !gv_part_size(table, VECTORS, &vector_bytes, error) || !gv_vectors_dim(table, &dim, error))
        return false;
    subwords->scheme = (gv_subword_scheme){header[MIN_N], header[MAX_N], header[BUCKETS]};
    subwords->folding = header[FOLDING];
    if (size != sizeof header || !gv_subword_scheme_valid(subwords->scheme) || dim == 0 ||
        vector_bytes % (dim * sizeof(float)) != 0)
        return unfit(table, error);
    subwords->vectors = (gv_matrix){.rows = vector_bytes / (dim * sizeof(float)), .dim = dim};
    return subwords->vectors.rows <= subwords->scheme.buckets || unfit(table, error);
}

/* All but the vectors' values. Sizes are believed only once every block is known to be there. */
static bool read_outline(gv_stored *table, gv_subwords *subwords, gv_error *error) {
    uint64_t index_bytes, map_bytes;
    if (!read_header(table, subwords, error) || !gv_has_subwords(subwords))
        return !gv_failed(error);
    if (!gv_part_size(table, INDEX, &index_bytes, error) ||
        !gv_part_size(table, MAPS, &map_bytes, error) || !gv_parts_check(table, INDEX, error) ||
        !gv_parts_check(table, MAPS, error))
        return false;
    size_t rows = subwords->vectors.rows;
    if ((index_bytes > 0 && index_bytes != rows * sizeof *subwords->index) ||
        map_bytes % sizeof *subwords->maps != 0)
        return unfit(table, error);
    subwords->map_values = map_bytes / sizeof *subwords->maps;
    return (index_bytes == 0 ||
            (subwords->index = gv_alloc(rows, sizeof *subwords->index, error))) &&
           (subwords->maps = gv_alloc(subwords->map_values, sizeof *subwords->maps, error)) &&
           gv_part_read(table, INDEX, 0, index_bytes, subwords->index, error) &&
           gv_part_read(table, MAPS, 0, map_bytes, subwords->maps, error) &&
           (gv_subwords_valid(subwords) || unfit(table, error));
}

/* Reads rows in runs of up to `capacity`, and so each block once if they are asked for in order. */
typedef struct {
    gv_stored *table;
    const gv_matrix *shape;
    size_t capacity, first, count;
    float *values; /* to be freed */
} row_reader;

static row_reader read_in_runs(gv_stored *table, const gv_subwords *subwords) {
    enum { RUN_FLOATS = 1 << 18 };
    return (row_reader){.table = table,
                        .shape = &subwords->vectors,
                        .capacity = RUN_FLOATS / gv_max_size(subwords->vectors.dim, 1)};
}

static const float *read_row(void *state, uint32_t row, gv_error *error) {
    row_reader *self = state;
    size_t dim = self->shape->dim, bytes = dim * sizeof(float);
    if (row - self->first >= self->count) {
        self->first = row;
        self->count = gv_min_size(self->capacity, self->shape->rows - row);
        if (!gv_proceed(gv_stored_cancel(self->table), error) ||
            (!self->values && !(self->values = gv_alloc(self->capacity, bytes, error))) ||
            !gv_part_read(self->table, VECTORS, row * bytes, self->count * bytes, self->values,
                          error) ||
            (gv_finite_prefix(self->values, self->count * dim) < self->count * dim &&
             !gv_stored_damaged(self->table, error, "an n-gram's vector is NaN or infinite")))
            return NULL;
    }
    return self->values + (row - self->first) * dim;
}

/* Copies them to the matrix if it has values. */
static bool read_all_rows(gv_stored *table, const gv_subwords *subwords, gv_error *error) {
    const gv_matrix *vectors = &subwords->vectors;
    row_reader reader = read_in_runs(table, subwords);
    const float *values;
    for (uint32_t row = 0; row < vectors->rows && (values = read_row(&reader, row, error)); row++)
        if (vectors->values)
            memcpy(gv_matrix_row(vectors, row), values, vectors->dim * sizeof *values);
    free(reader.values);
    return !gv_failed(error);
}

bool gv_vectors_read_subwords(gv_stored *table, gv_subwords *subwords, gv_error *error) {
    gv_matrix *vectors = &subwords->vectors;
    return read_outline(table, subwords, error) &&
           (!gv_has_subwords(subwords) ||
            (gv_parts_check(table, VECTORS, error) &&
             gv_matrix_init(vectors, vectors->rows, vectors->dim, error) &&
             read_all_rows(table, subwords, error)));
}

bool gv_vectors_check_subwords(gv_stored *table, gv_error *error) {
    gv_subwords subwords;
    bool ok = read_outline(table, &subwords, error) && read_all_rows(table, &subwords, error);
    gv_subwords_free(&subwords);
    return ok;
}

static void release_outline(void *subwords) {
    gv_subwords_free(subwords);
    free(subwords);
}

static void *load_outline(gv_stored *table, size_t *bytes, gv_error *error) {
    gv_subwords *subwords = gv_alloc(1, sizeof *subwords, error);
    if (!subwords)
        return NULL;
    if (!read_outline(table, subwords, error)) {
        release_outline(subwords);
        return NULL;
    }
    *bytes = (subwords->index ? subwords->vectors.rows * sizeof *subwords->index : 0) +
             subwords->map_values * sizeof *subwords->maps;
    return subwords;
}

bool gv_vectors_compose(gv_stored *table, gv_str word, gv_vector *vector, gv_error *error) {
    static const gv_cache_kind OUTLINE = {load_outline, release_outline};
    const gv_subwords *subwords = gv_cache_get(table, &OUTLINE, error);
    if (!subwords || !gv_has_subwords(subwords))
        return subwords != NULL;
    row_reader reader = {.table = table, .shape = &subwords->vectors, .capacity = 1};
    size_t dim = subwords->vectors.dim;
    float *values = gv_alloc(dim, sizeof *values, error);
    bool found = false;
    bool ok = values &&
              gv_subwords_compose(subwords, (gv_row_fetcher){read_row, &reader}, word, values,
                                  &found, error) &&
              (!found || gv_vector_copy(gv_vector_value(values, dim).bytes, vector, error));
    free(values);
    free(reader.values);
    return ok;
}

bool gv_vectors_describe_subwords(gv_stored *table, gv_json *json, gv_error *error) {
    gv_subwords subwords;
    if (!read_header(table, &subwords, error) || !gv_has_subwords(&subwords))
        return !gv_failed(error);
    gv_json_open(json, "subwords", '{');
    gv_json_integer(json, "min_n", subwords.scheme.min_n);
    gv_json_integer(json, "max_n", subwords.scheme.max_n);
    gv_json_integer(json, "buckets", subwords.scheme.buckets);
    gv_json_integer(json, "rows", (int64_t)subwords.vectors.rows);
    gv_json_close(json, '}');
    return true;
}
