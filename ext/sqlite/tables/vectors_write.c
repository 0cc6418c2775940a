#include "sqlite/tables/vectors_write.h"

#include "base/limits.h"
#include "sqlite/plumbing/coerce.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/plumbing/stored_write.h"
#include "sqlite/tables/vectors_before.h"

enum { WORD = GV_VECTORS_WORD, VECTOR, COUNT };

static bool read_values(gv_stored *table, sqlite3_value **values, gv_value *row, gv_error *error) {
    gv_vector *vector = &((gv_vectors_state *)table->state)->vector;
    size_t dim;
    if (!gv_coerce(values[WORD], GV_TEXT, "column", gv_str_of("word"), &row[WORD], error) ||
        !gv_coerce(values[COUNT], GV_INTEGER, "column", gv_str_of("count"), &row[COUNT], error) ||
        !gv_sql_value(values[VECTOR], &row[VECTOR], error) || !gv_vectors_dim(table, &dim, error))
        return false;
    if (row[WORD].type == GV_NULL)
        return gv_fail_constraint(error, SQLITE_CONSTRAINT_NOTNULL, "column 'word' cannot be NULL");
    if (row[WORD].bytes.size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "the word has %zu bytes, over the limit of %d (64 KiB)",
                       row[WORD].bytes.size, GV_MAX_WORD_BYTES);
    if (row[COUNT].integer < 0)
        return gv_fail(error, "column 'count' cannot be negative");
    if (!gv_vector_read(row[VECTOR], dim, vector, error)) {
        if (row[VECTOR].type == GV_NULL)
            error->host_code = SQLITE_CONSTRAINT_NOTNULL;
        return false;
    }
    row[VECTOR] = gv_vector_value(vector->values, vector->dim);
    return dim == 0 || vector->dim == dim ||
           gv_fail(error, "the vector has %zu dimensions, but the table has %zu", vector->dim, dim);
}

/* The rowid of another row that has the change's word, or NULL. */
static bool find_other(gv_stored *table, const gv_change *change, gv_value *other,
                       gv_error *error) {
    return gv_stored_integer(table, "SELECT id FROM @gvrows WHERE word = ?1 AND id IS NOT ?2",
                             (gv_value[]){change->row[WORD], change->old_id}, 2, other, error);
}

static bool check_unique(gv_stored *table, const gv_change *change, gv_error *error) {
    gv_value other;
    return find_other(table, change, &other, error) &&
           (other.type == GV_NULL ||
            gv_fail_constraint(error, SQLITE_CONSTRAINT_UNIQUE,
                               "UNIQUE constraint failed: that word is already there"));
}

bool gv_vectors_read_row(gv_stored *table, gv_change *change, gv_error *error) {
    if (read_values(table, change->values, change->row, error) &&
        (change->replace || check_unique(table, change, error)))
        return true;
    gv_error_prefix(error, "table '%s', word '%.*s'", table->name.name,
                    GV_SHOW(change->row[WORD].bytes));
    return false;
}

static void note_loose(gv_stored *table, int64_t id) {
    gv_vectors_state *state = table->state;
    if (!state->has_loosened || id < state->loosened.first)
        state->loosened.first = id;
    if (!state->has_loosened || id > state->loosened.last)
        state->loosened.last = id;
    state->has_loosened = true;
}

/* Takes NULL, for no row. */
static bool loosen(gv_stored *table, gv_value id, gv_error *error) {
    if (id.type == GV_NULL)
        return true;
    note_loose(table, id.integer);
    return gv_blocks_loosen(table, id.integer, error);
}

static bool loosen_displaced(gv_stored *table, const gv_change *change, gv_error *error) {
    gv_value other = gv_null();
    return (!change->replace || find_other(table, change, &other, error)) &&
           loosen(table, other, error);
}

static bool prepare_insert(gv_stored *table, gv_change *change, gv_error *error) {
    gv_value last_id;
    if (!gv_stored_integer(table, "SELECT max(id) FROM @gvrows", NULL, 0, &last_id, error))
        return false;
    if (change->new_id.type == GV_NULL) {
        if (last_id.integer == INT64_MAX)
            return gv_fail(error, "the largest rowid is taken, so give the new row one");
        change->new_id = gv_integer(last_id.integer + 1);
    }
    note_loose(table, change->new_id.integer);
    return (change->new_id.integer > last_id.integer || loosen(table, change->new_id, error)) &&
           gv_vectors_before_note(table, change, last_id, error);
}

/* A new word or count leaves the row's block as it is. */
static bool prepare_update(gv_stored *table, const gv_change *change, gv_error *error) {
    gv_value values[] = {change->old_id, change->new_id, change->row[VECTOR]}, same;
    return gv_stored_integer(table, "SELECT id = ?2 AND vector = ?3 FROM @gvrows WHERE id = ?1",
                             values, GV_COUNT(values), &same, error) &&
           (same.integer ||
            (loosen(table, change->old_id, error) && loosen(table, change->new_id, error)));
}

/* The parts go with the last row, since the next rows may be another model's. */
static bool delete_row(gv_stored *table, gv_value id, gv_error *error) {
    gv_value other;
    return loosen(table, id, error) &&
           gv_stored_run(table, "DELETE FROM @gvrows WHERE id = ?1", &id, 1, error) &&
           gv_stored_integer(table, "SELECT max(id) FROM @gvrows", NULL, 0, &other, error) &&
           (other.type != GV_NULL || gv_stored_run(table, "DELETE FROM @gvparts", NULL, 0, error));
}

bool gv_vectors_write(gv_stored *table, gv_change *change, gv_error *error) {
    if (!change->values)
        return delete_row(table, change->old_id, error);
    bool insert = change->old_id.type == GV_NULL;
    if (!loosen_displaced(table, change, error) ||
        !(insert ? prepare_insert(table, change, error) : prepare_update(table, change, error)))
        return false;
    const gv_value *row = change->row;
    gv_value values[] = {change->new_id, row[WORD], row[VECTOR], row[COUNT], change->old_id};
    /* A clash has been refused by now, unless the user asked for OR REPLACE. */
    return gv_stored_run(table,
                         insert ? "INSERT OR REPLACE INTO @gvrows VALUES (?1, ?2, ?3, ?4)"
                                : "UPDATE OR REPLACE @gvrows SET (id, word, vector, count) ="
                                  " (?1, ?2, ?3, ?4) WHERE id = ?5",
                         values, GV_COUNT(values) - insert, error);
}

/* Format 1 had no blocks, so all its rows are loose. */
bool gv_vectors_migrate(gv_stored *table, gv_error *error) {
    (void)error;
    note_loose(table, INT64_MIN);
    note_loose(table, INT64_MAX);
    return true;
}

bool gv_vectors_tidy(gv_stored *table, gv_error *error) {
    gv_vectors_state *state = table->state;
    if (!state->has_loosened)
        return true;
    state->has_loosened = false;
    return gv_meta_check(table, error) &&
           (table->format < GV_BLOCKS_SINCE || gv_blocks_pack(table, state->loosened, error));
}

void gv_vectors_release(void *state) {
    free(((gv_vectors_state *)state)->vector.values);
}
