#include "sqlite/tables/vectors.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "model/model.h"
#include "sqlite/plumbing/coerce.h"
#include "sqlite/plumbing/vector_value.h"
#include "sqlite/tables/vectors_load.h"

enum { WORD, VECTOR, COUNT };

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
    return gv_vector_read(row[VECTOR], &self->vector, error);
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
        : column == WORD      ? "SELECT id, word, vector, count FROM @gvrows WHERE word = ?1"
                              : "SELECT id, word, vector, count FROM @gvrows WHERE id = ?1";
    checked_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    *self = (checked_rows){.rows = {.next = next_checked, .close = close_checked}, .table = table};
    if (gv_vectors_dim(table, &self->dim, error) &&
        (self->stored = gv_stored_query(table, sql, &key, column != GV_SCAN_ALL, error)))
        return &self->rows;
    close_checked(&self->rows);
    return NULL;
}

static bool read_row(gv_stored *table, sqlite3_value **values, gv_value *row, gv_error *error) {
    gv_vector *vector = table->state;
    size_t dim;
    if (!gv_coerce(values[WORD], GV_TEXT, "column", gv_str_of("word"), &row[WORD], error) ||
        !gv_coerce(values[COUNT], GV_INTEGER, "column", gv_str_of("count"), &row[COUNT], error) ||
        !gv_sql_value(values[VECTOR], &row[VECTOR], error) || !gv_vectors_dim(table, &dim, error))
        return false;
    if (row[WORD].type == GV_NULL)
        return gv_fail(error, "column 'word' cannot be NULL");
    if (row[WORD].bytes.size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "the word has %zu bytes, over the limit of %d (64 KiB)",
                       row[WORD].bytes.size, GV_MAX_WORD_BYTES);
    if (row[COUNT].integer < 0)
        return gv_fail(error, "column 'count' cannot be negative");
    if (!gv_vector_read(row[VECTOR], vector, error))
        return false;
    row[VECTOR] = gv_vector_value(vector->values, vector->dim);
    return dim == 0 || vector->dim == dim ||
           gv_fail(error, "the vector has %zu dimensions, but the table has %zu", vector->dim, dim);
}

static const char *write_statement(const gv_change *change) {
    if (change->old_id.type == GV_NULL)
        return change->replace ? "INSERT OR REPLACE INTO @gvrows VALUES (?4, ?1, ?2, ?3)"
                               : "INSERT INTO @gvrows VALUES (?4, ?1, ?2, ?3)";
    return change->replace
               ? "UPDATE OR REPLACE @gvrows SET (id, word, vector, count) = (?4, ?1, ?2, ?3)"
                 " WHERE id = ?5"
               : "UPDATE @gvrows SET (id, word, vector, count) = (?4, ?1, ?2, ?3) WHERE id = ?5";
}

static bool write_row(gv_stored *table, gv_change *change, gv_error *error) {
    if (!change->values)
        return gv_stored_run(table, "DELETE FROM @gvrows WHERE id = ?1", &change->old_id, 1, error);
    gv_value row[] = {gv_null(), gv_null(), gv_null(), change->new_id, change->old_id};
    size_t count = GV_COUNT(row) - (change->old_id.type == GV_NULL);
    if (read_row(table, change->values, row, error) &&
        gv_stored_run(table, write_statement(change), row, count, error)) {
        change->new_id = gv_integer(sqlite3_last_insert_rowid(table->connection->db));
        return true;
    }
    if ((error->host_code & 0xFF) == SQLITE_CONSTRAINT) {
        bool word = gv_str_ends(gv_str_of(error->message), ".word");
        gv_error_set(error, GV_INVALID, "UNIQUE constraint failed: that %s is already there",
                     word ? "word" : "rowid");
        error->host_code = word ? SQLITE_CONSTRAINT_UNIQUE : SQLITE_CONSTRAINT_ROWID;
    }
    gv_error_prefix(error, "table '%s', word '%.*s'", table->name.name, GV_SHOW(row[WORD].bytes));
    return false;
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
    return true;
}

static bool describe(gv_stored *table, gv_json *json, gv_error *error) {
    gv_value rows;
    size_t dim;
    if (!gv_stored_integer(table, "SELECT count(*) FROM @gvrows", NULL, 0, &rows, error) ||
        !gv_vectors_dim(table, &dim, error))
        return false;
    gv_json_integer(json, "rows", rows.integer);
    if (dim > 0)
        gv_json_integer(json, "dim", (int64_t)dim);
    else
        gv_json_raw(json, "dim", (gv_str){0});
    return true;
}

static void release_vector(void *state) {
    free(((gv_vector *)state)->values);
}

const gv_stored_kind gv_vectors_kind = {
    .module = "gv_vectors",
    .columns = "word TEXT, vector BLOB, count INTEGER",
    .shadows = {{"gvrows", "(id INTEGER PRIMARY KEY, word TEXT NOT NULL UNIQUE,"
                           " vector BLOB NOT NULL, count INTEGER)"}},
    .indexed = 1 << WORD,
    .options = gv_vectors_options,
    .settings_size = sizeof(gv_vectors_settings),
    .state_size = sizeof(gv_vector),
    .create = gv_vectors_load,
    .scan = gv_vectors_scan,
    .write = write_row,
    .fill = fill,
    .describe = describe,
    .release = release_vector,
};
