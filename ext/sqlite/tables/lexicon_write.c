/*
 * A row is first split off into a run of its own, which changes nothing that users see. One plain
 * statement on that run then makes the change, with SQLite's own rules for a clash of rowids.
 */
#include "sqlite/tables/lexicon_write.h"

#include "sqlite/plumbing/coerce.h"
#include "sqlite/tables/lexicon_run.h"

/* Reads the last run that starts at or before `id`, which is empty if there is none. */
static bool read_run_at(gv_stored *table, int64_t id, gv_run *run, gv_error *error) {
    gv_rows *stored =
        gv_stored_query(table, GV_SELECT_RUN_AT, (gv_value[]){gv_integer(id)}, 1, error);
    if (stored)
        gv_run_read(table, stored, run, error);
    gv_rows_close(stored);
    return !gv_failed(error);
}

/* Stores the rows from `at` on as a run of their own, and leaves the others in `run`. */
static bool split(gv_stored *table, gv_run *run, size_t at, gv_error *error) {
    if (at == 0 || at == run->count)
        return true;
    gv_json head = {0}, tail = {0};
    gv_run_write_analyses(run->rows, at, &head);
    gv_run_write_analyses(run->rows + at, run->count - at, &tail);
    run->count = at;
    gv_value values[] = {gv_run_form(run),
                         gv_run_lemma(run),
                         gv_integer(run->first),
                         gv_text(gv_buffer_str(&head.text)),
                         gv_integer(gv_run_last(run) + 1),
                         gv_text(gv_buffer_str(&tail.text))};
    bool ok = gv_json_check(&head, error) && gv_json_check(&tail, error) &&
              gv_stored_run(table,
                            "INSERT INTO @gvruns VALUES (?3, ?1, ?2, ?4), (?5, ?1, ?2, ?6)"
                            " ON CONFLICT (id) DO UPDATE SET analyses = excluded.analyses",
                            values, GV_COUNT(values), error);
    gv_json_free(&head);
    gv_json_free(&tail);
    return ok;
}

/* Gives the row `id`, if there is one, a run of its own. */
static bool isolate(gv_stored *table, gv_value id, gv_error *error) {
    gv_run *run = table->state;
    if (id.type == GV_NULL)
        return true;
    if (!read_run_at(table, id.integer, run, error))
        return false;
    if (run->count == 0 || id.integer < run->first || id.integer > gv_run_last(run))
        return true;
    size_t at = (size_t)(id.integer - run->first);
    return split(table, run, at + 1, error) && split(table, run, at, error);
}

static bool append(gv_stored *table, const gv_value *row, gv_run_row stored, gv_value *id,
                   gv_error *error) {
    gv_run *run = table->state;
    if (!read_run_at(table, INT64_MAX, run, error))
        return false;
    int64_t last = run->count > 0 ? gv_run_last(run) : 0;
    if (last == INT64_MAX)
        return gv_fail(error, "the largest rowid is taken, so give the new row one");
    *id = gv_integer(last + 1);
    if (!gv_run_takes(run, row) && !gv_run_start(run, id->integer, row, error))
        return false;
    run->rows[run->count++] = stored;
    return gv_run_store(table, run, error);
}

static const char *place_statement(const gv_change *change) {
    if (change->old_id.type == GV_NULL)
        return change->replace ? "INSERT OR REPLACE INTO @gvruns VALUES (?1, ?2, ?3, ?4)"
                               : "INSERT INTO @gvruns VALUES (?1, ?2, ?3, ?4)";
    return change->replace ? "UPDATE OR REPLACE @gvruns SET (id, form, lemma, analyses) ="
                             " (?1, ?2, ?3, ?4) WHERE id = ?5"
                           : "UPDATE @gvruns SET (id, form, lemma, analyses) ="
                             " (?1, ?2, ?3, ?4) WHERE id = ?5";
}

/* Puts a row at the rowid that the change names. */
static bool place(gv_stored *table, const gv_change *change, const gv_value *row, gv_run_row stored,
                  gv_error *error) {
    gv_json list = {0};
    gv_run_write_analyses(&stored, 1, &list);
    gv_value values[] = {change->new_id, row[GV_LEXICON_FORM], row[GV_LEXICON_LEMMA],
                         gv_text(gv_buffer_str(&list.text)), change->old_id};
    bool ok = gv_json_check(&list, error) && isolate(table, change->old_id, error) &&
              isolate(table, change->new_id, error) &&
              gv_stored_run(table, place_statement(change), values,
                            GV_COUNT(values) - (change->old_id.type == GV_NULL), error);
    gv_json_free(&list);
    return ok;
}

static bool read_row(const gv_change *change, gv_value *row, gv_error *error) {
    for (int i = 0; i < GV_LEXICON_TEXTS; i++)
        if (!gv_coerce(change->values[i], GV_TEXT, "column", gv_str_of(gv_lexicon_column_names[i]),
                       &row[i], error))
            return false;
    if (!gv_coerce(change->values[GV_LEXICON_COUNT], GV_INTEGER, "column", gv_str_of("count"),
                   &row[GV_LEXICON_COUNT], error))
        return false;
    if (row[GV_LEXICON_FORM].type == GV_NULL)
        gv_error_set(error, GV_INVALID, "column 'form' cannot be NULL");
    else if (row[GV_LEXICON_COUNT].integer < 0)
        gv_error_set(error, GV_INVALID, "column 'count' cannot be negative");
    else if (gv_lexicon_check_sizes(row, error) &&
             gv_lexicon_check_tags(row[GV_LEXICON_POS].bytes, row[GV_LEXICON_GENDER].bytes, error))
        return true;
    error->host_code = SQLITE_CONSTRAINT; /* so that OR IGNORE passes over the row */
    return false;
}

static bool blame_row(const gv_stored *table, const gv_change *change, gv_error *error) {
    gv_error_prefix(error, "table '%s', form '%.*s'", table->name.name,
                    GV_SHOW(change->row[GV_LEXICON_FORM].bytes));
    return false;
}

bool gv_lexicon_read_row(gv_stored *table, gv_change *change, gv_error *error) {
    return read_row(change, change->row, error) || blame_row(table, change, error);
}

static bool write_row(gv_stored *table, gv_change *change, gv_error *error) {
    const gv_value *row = change->row;
    gv_run_row stored = {.tokens = gv_run_tokens(row[GV_LEXICON_COUNT])};
    return (gv_store_analysis(table, row, &stored.analysis, error) &&
            (change->new_id.type == GV_NULL ? append(table, row, stored, &change->new_id, error)
                                            : place(table, change, row, stored, error))) ||
           blame_row(table, change, error);
}

bool gv_lexicon_write(gv_stored *table, gv_change *change, gv_error *error) {
    int64_t last_inserted = sqlite3_last_insert_rowid(table->connection->db);
    bool ok = change->values ? write_row(table, change, error)
                             : isolate(table, change->old_id, error) &&
                                   gv_stored_run(table, "DELETE FROM @gvruns WHERE id = ?1",
                                                 &change->old_id, 1, error);
    sqlite3_set_last_insert_rowid(table->connection->db, last_inserted);
    return ok;
}
