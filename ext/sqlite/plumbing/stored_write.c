#include "sqlite/plumbing/stored_write.h"

#include <inttypes.h>

#include "sqlite/plumbing/coerce.h"
#include "sqlite/plumbing/function.h"
#include "sqlite/plumbing/stored_meta.h"

static bool is_under_way(const gv_stored *table, int64_t generation) {
    const gv_insertion *insertion = &table->insertion;
    return insertion->begun && insertion->generation == generation &&
           insertion->total_changes == sqlite3_total_changes64(table->connection->db);
}

gv_insertion *gv_stored_insertion(const gv_stored *handle, int64_t generation) {
    for (gv_stored *table = handle->connection->tables; table; table = table->next)
        if (is_under_way(table, generation) && gv_table_name_equal(&table->name, &handle->name))
            return &table->insertion;
    return NULL;
}

typedef enum { ABSENT, DIFFERENT, SAME } likeness;

/* How the stored row `id` compares with the change's. */
static bool compare_row(gv_stored *table, gv_value id, const gv_change *change, likeness *found,
                        gv_error *error) {
    gv_rows *rows = table->kind->scan(table, GV_SCAN_ROWID, id, error);
    *found = rows && gv_rows_next(rows, error) ? SAME : ABSENT;
    for (int i = gv_name_count(table->kind->columns); *found == SAME && i-- > 0;) {
        gv_value stored = rows->values[1 + i], given = change->row[i];
        if (stored.type != given.type || stored.integer != given.integer ||
            !gv_str_equal(stored.bytes, given.bytes))
            *found = DIFFERENT;
    }
    gv_rows_close(rows);
    return !gv_failed(error);
}

/* False, with no error, for a change that would leave the table as it is. */
static bool is_needed(gv_stored *table, gv_change *change, gv_error *error) {
    bool update = change->old_id.type != GV_NULL, placed = change->new_id.type != GV_NULL;
    bool stays = update && change->new_id.integer == change->old_id.integer;
    likeness old_row = DIFFERENT, at_new_id = ABSENT;
    if (update && !placed)
        return gv_fail(error, "the rowid cannot be NULL");
    /* An earlier row of an UPDATE OR REPLACE may have displaced this one. */
    if ((update && !compare_row(table, change->old_id, change, &old_row, error)) ||
        old_row == ABSENT || !table->kind->read_row(table, change, error))
        return false;
    if (placed && !compare_row(table, change->new_id, change, &at_new_id, error))
        return false;
    if (at_new_id != ABSENT && !stays && !change->replace)
        return gv_fail_constraint(error, SQLITE_CONSTRAINT_ROWID,
                                  "table '%s': UNIQUE constraint failed: rowid %" PRId64
                                  " is taken",
                                  table->name.name, change->new_id.integer);
    return at_new_id != SAME || (update && !stays);
}

bool gv_stored_change(gv_stored *table, int argc, sqlite3_value **argv, sqlite3_int64 *id,
                      gv_error *error) {
    sqlite3 *db = table->connection->db;
    gv_change change = {.values = argc > 1 ? argv + 2 : NULL,
                        .replace = sqlite3_vtab_on_conflict(db) == SQLITE_REPLACE};
    if (!table->kind->write)
        return gv_fail(error, "table '%s' is read-only; drop it and create it again",
                       table->name.name);
    if (!gv_sql_value(argv[0], &change.old_id, error) ||
        (argc > 1 &&
         !gv_coerce(argv[1], GV_INTEGER, "column", gv_str_of("rowid"), &change.new_id, error)) ||
        !gv_meta_check(table, error))
        return false;
    *id = change.new_id.integer;
    if (change.values && !is_needed(table, &change, error))
        return !gv_failed(error);
    gv_insertion *insertion = &table->insertion;
    if (!is_under_way(table, table->generation)) {
        gv_stored_end_insertion(table);
        insertion->generation_before = table->generation;
    }
    if (!gv_meta_migrate(table, error) || !gv_meta_touch(table, error) ||
        !table->kind->write(table, &change, error))
        return false;
    insertion->begun = change.old_id.type == GV_NULL;
    insertion->generation = table->generation;
    insertion->total_changes = sqlite3_total_changes64(db);
    *id = change.new_id.integer;
    return true;
}
