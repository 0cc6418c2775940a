#include "sqlite/tables/vectors.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "model/model.h"
#include "sqlite/plumbing/vector_value.h"
#include "sqlite/tables/vectors_before.h"
#include "sqlite/tables/vectors_load.h"
#include "sqlite/tables/vectors_subwords.h"
#include "sqlite/tables/vectors_transform.h"
#include "sqlite/tables/vectors_write.h"

enum { WORD = GV_VECTORS_WORD, VECTOR, COUNT };

static bool read_dim(gv_stored *table, const char *sql, size_t *dim, gv_error *error) {
    gv_value stored;
    if (!gv_stored_integer(table, sql, NULL, 0, &stored, error))
        return false;
    *dim = (size_t)stored.integer;
    return stored.type == GV_NULL || (stored.integer >= 1 && stored.integer <= GV_MAX_DIM) ||
           gv_stored_damaged(table, error, "its dimension is %" PRId64, stored.integer);
}

bool gv_vectors_declared_dim(gv_stored *table, size_t *dim, gv_error *error) {
    return read_dim(table, "SELECT json_extract(settings, '$.dim') FROM @gvmeta", dim, error);
}

bool gv_vectors_dim(gv_stored *table, size_t *dim, gv_error *error) {
    return read_dim(table, "SELECT length(vector) / 4 FROM @gvrows ORDER BY id LIMIT 1", dim,
                    error) &&
           (*dim > 0 || gv_vectors_declared_dim(table, dim, error));
}

bool gv_vectors_accepts_dim(gv_stored *table, size_t dim, gv_error *error) {
    size_t declared;
    return gv_vectors_declared_dim(table, &declared, error) &&
           (declared == 0 || declared == dim ||
            gv_fail(error, "table '%s' was created with dim=%zu, so it cannot take %zu dimensions",
                    table->name.name, declared, dim));
}

typedef struct {
    gv_rows rows;
    gv_stored *table;
    gv_rows *stored;
    size_t dim;
    gv_vector vector;
} checked_rows;

static bool check_stored(checked_rows *self, const gv_value *row, gv_error *error) {
    if (row[WORD].type != GV_TEXT || !gv_utf8_valid(row[WORD].bytes))
        return gv_fail(error, "its word is not text");
    if (row[COUNT].type != GV_NULL && (row[COUNT].type != GV_INTEGER || row[COUNT].integer < 0))
        return gv_fail(error, "its count is not a whole number");
    if (row[VECTOR].type != GV_BLOB || row[VECTOR].bytes.size != self->dim * sizeof(float))
        return gv_fail(error, "its vector is not a BLOB of %zu floats", self->dim);
    return gv_vector_copy(row[VECTOR].bytes, &self->vector, error);
}

static bool next_checked(gv_rows *rows, gv_error *error) {
    checked_rows *self = (checked_rows *)rows;
    if (!gv_rows_next(self->stored, error))
        return false;
    rows->values = self->stored->values;
    return check_stored(self, rows->values + 1, error) ||
           (error->status == GV_INVALID &&
            gv_stored_damaged(self->table, error, "row %" PRId64 ": %s", rows->values[0].integer,
                              error->message));
}

static void close_checked(gv_rows *rows) {
    checked_rows *self = (checked_rows *)rows;
    gv_rows_close(self->stored);
    free(self->vector.values);
    free(self);
}

gv_rows *gv_vectors_scan(gv_stored *table, int column, gv_value key, gv_error *error) {
    const char *sql =
        column == GV_SCAN_ALL ? "SELECT id, word, vector, count FROM @gvrows ORDER BY id"
        : column == GV_SCAN_FROM
            ? "SELECT id, word, vector, count FROM @gvrows WHERE id >= ?1 ORDER BY id"
        : column == WORD ? "SELECT id, word, vector, count FROM @gvrows WHERE word = ?1"
                         : "SELECT id, word, vector, count FROM @gvrows WHERE id = ?1";
    checked_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    *self = (checked_rows){.rows = {.next = next_checked, .close = close_checked}, .table = table};
    if (gv_vectors_dim(table, &self->dim, error) &&
        (self->stored = gv_vectors_before_rows(
             table, gv_stored_query(table, sql, &key, column != GV_SCAN_ALL, error),
             column == WORD ? &key.bytes : NULL, error)))
        return &self->rows;
    close_checked(&self->rows);
    return NULL;
}

bool gv_vectors_count(gv_stored *table, int64_t *rows, gv_error *error) {
    gv_value stored;
    bool ok = gv_stored_integer(table, "SELECT count(*) FROM @gvrows", NULL, 0, &stored, error);
    *rows = stored.integer - gv_vectors_before_growth(table);
    return ok;
}

static bool check_dim(gv_stored *table, gv_error *error) {
    size_t dim, declared;
    return gv_vectors_dim(table, &dim, error) && gv_vectors_declared_dim(table, &declared, error) &&
           (declared == 0 || dim == declared ||
            gv_stored_damaged(table, error, "it has %zu dimensions, but was created with dim=%zu",
                              dim, declared));
}

static bool check(gv_stored *table, gv_error *error) {
    return check_dim(table, error) && gv_blocks_check(table, error) &&
           gv_parts_check(table, NULL, error) && gv_vectors_check_transform(table, error) &&
           gv_vectors_check_subwords(table, error);
}

static bool create(gv_stored *table, const gv_call *call, const void *settings, gv_error *error) {
    return gv_vectors_load(table, call, settings, error) &&
           gv_blocks_pack(table, GV_ALL_IDS, error);
}

static bool fill(gv_stored *table, const void *content, gv_error *error) {
    const gv_model *model = content;
    size_t dim = model->vectors.dim;
    if (!gv_vectors_accepts_dim(table, dim, error))
        return false;
    for (size_t at = 0; at < model->vectors.rows; at++) {
        const float *vector = gv_matrix_row(&model->vectors, at);
        gv_value row[] = {gv_text(model->words.strings[at]), gv_vector_value(vector, dim),
                          model->counts[at] < 0 ? gv_null() : gv_integer(model->counts[at])};
        if (gv_finite_prefix(vector, dim) < dim)
            return gv_fail(error, "the vector of '%.*s' came out as NaN or infinite",
                           GV_SHOW(row[WORD].bytes));
        /* OR FAIL spares each row a statement journal; the enclosing statement has one. */
        if (!gv_stored_run(table, "INSERT OR FAIL INTO @gvrows VALUES (NULL, ?1, ?2, ?3)", row,
                           GV_COUNT(row), error))
            return false;
    }
    return gv_blocks_pack(table, GV_ALL_IDS, error);
}

static bool describe(gv_stored *table, gv_json *json, gv_error *error) {
    int64_t rows;
    size_t dim;
    if (!gv_vectors_count(table, &rows, error) || !gv_vectors_dim(table, &dim, error))
        return false;
    gv_json_integer(json, "rows", rows);
    if (dim > 0)
        gv_json_integer(json, "dim", (int64_t)dim);
    else
        gv_json_raw(json, "dim", (gv_str){0});
    return gv_vectors_describe_subwords(table, json, error);
}

const gv_stored_kind gv_vectors_kind = {
    .module = "gv_vectors",
    .summary = "A stored model: words, their vectors and their counts.",
    .columns = "word TEXT, vector BLOB, count INTEGER",
    .format = 2,
    .shadows = {{.suffix = "gvrows",
                 .definition = "(id INTEGER PRIMARY KEY, word TEXT NOT NULL UNIQUE,"
                               " vector BLOB NOT NULL, count INTEGER)"},
                GV_BLOCKS_SHADOW,
                GV_PARTS_SHADOW},
    .indexed = 1 << WORD,
    .numerals = GV_NUMERALS("word", "@gvrows"),
    .options = gv_vectors_options,
    .settings_size = sizeof(gv_vectors_settings),
    .state_size = sizeof(gv_vectors_state),
    .create = create,
    .scan = gv_vectors_scan,
    .count = gv_vectors_count,
    .check = check,
    .read_row = gv_vectors_read_row,
    .write = gv_vectors_write,
    .fill = fill,
    .migrate = gv_vectors_migrate,
    .tidy = gv_vectors_tidy,
    .describe = describe,
    .release = gv_vectors_release,
    .release_before = gv_vectors_before_free,
};
