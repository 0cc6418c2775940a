#include "sqlite/tables/lexicon_run.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "base/utf8.h"

enum { RUN_ID, RUN_FORM, RUN_LEMMA, RUN_ANALYSES };

static bool parse_row(gv_str text, gv_run_row *row) {
    gv_str sides[2];
    row->tokens = GV_UNCOUNTED;
    if (text.size < 2 || !gv_str_starts(text, "\"") || !gv_str_ends(text, "\""))
        return gv_parse_integer(text, &row->analysis);
    return gv_str_split((gv_str){text.data + 1, text.size - 2}, ':', sides, 2) == 2 &&
           gv_parse_integer(sides[0], &row->analysis) && gv_parse_integer(sides[1], &row->tokens) &&
           row->tokens >= 0;
}

static bool parse_analyses(gv_str list, gv_run *run) {
    if (!gv_str_starts(list, "[") || !gv_str_ends(list, "]"))
        return false;
    for (gv_str rest = {list.data + 1, list.size - 2}, id; gv_str_next(&rest, ',', &id);)
        if (run->count == GV_MOST_RUN_ROWS || !parse_row(id, &run->rows[run->count++]))
            return false;
    return run->count > 0 && run->first <= INT64_MAX - (int64_t)(run->count - 1);
}

static bool is_text(gv_value value) {
    return value.type == GV_TEXT && gv_utf8_valid(value.bytes);
}

bool gv_run_read(gv_stored *table, gv_rows *stored, gv_run *run, gv_error *error) {
    run->count = 0;
    if (!gv_rows_next(stored, error))
        return false;
    const gv_value *row = stored->values;
    if (row[RUN_ID].type != GV_INTEGER || !is_text(row[RUN_FORM]) ||
        (row[RUN_LEMMA].type != GV_NULL && !is_text(row[RUN_LEMMA])))
        return gv_stored_damaged(table, error, "row %" PRId64 ": its form or lemma is not text",
                                 row[RUN_ID].integer);
    return gv_run_start(run, row[RUN_ID].integer, row + RUN_FORM, error) &&
           (parse_analyses(row[RUN_ANALYSES].bytes, run) ||
            gv_stored_damaged(table, error, "row %" PRId64 ": its list of analyses is malformed",
                              run->first));
}

bool gv_run_start(gv_run *run, int64_t first, const gv_value *row, gv_error *error) {
    run->first = first;
    run->count = 0;
    run->has_lemma = row[GV_LEXICON_LEMMA].type != GV_NULL;
    return gv_buffer_set(&run->form, row[GV_LEXICON_FORM].bytes, error) &&
           (!run->has_lemma || gv_buffer_set(&run->lemma, row[GV_LEXICON_LEMMA].bytes, error));
}

bool gv_run_takes(const gv_run *run, const gv_value *row) {
    gv_value lemma = gv_run_lemma(run);
    return run->count > 0 && run->count < GV_MOST_RUN_ROWS &&
           gv_str_equal(gv_buffer_str(&run->form), row[GV_LEXICON_FORM].bytes) &&
           lemma.type == row[GV_LEXICON_LEMMA].type &&
           gv_str_equal(lemma.bytes, row[GV_LEXICON_LEMMA].bytes);
}

void gv_run_write_analyses(const gv_run_row *rows, size_t count, gv_json *json) {
    gv_json_open(json, NULL, '[');
    for (const gv_run_row *row = rows; row < rows + count; row++) {
        char counted[48];
        if (row->tokens == GV_UNCOUNTED)
            gv_json_integer(json, NULL, row->analysis);
        else if (snprintf(counted, sizeof counted, "%" PRId64 ":%" PRId64, row->analysis,
                          row->tokens) > 0)
            gv_json_text(json, NULL, gv_str_of(counted));
    }
    gv_json_close(json, ']');
}

bool gv_run_store(gv_stored *table, const gv_run *run, gv_error *error) {
    gv_json analyses = {0};
    gv_run_write_analyses(run->rows, run->count, &analyses);
    gv_value row[] = {gv_integer(run->first), gv_run_form(run), gv_run_lemma(run),
                      gv_text(gv_buffer_str(&analyses.text))};
    /* OR FAIL spares each run a statement journal. */
    bool ok = gv_json_check(&analyses, error) &&
              gv_stored_run(table,
                            "INSERT OR FAIL INTO @gvruns VALUES (?1, ?2, ?3, ?4)"
                            " ON CONFLICT (id) DO UPDATE SET analyses = ?4",
                            row, GV_COUNT(row), error);
    gv_json_free(&analyses);
    return ok;
}

bool gv_store_analysis(gv_stored *table, const gv_value *row, int64_t *id, gv_error *error) {
    const gv_value *analysis = row + GV_LEXICON_POS;
    size_t width = GV_LEXICON_TEXTS - GV_LEXICON_POS;
    gv_value found;
    if (!gv_stored_integer(table,
                           "SELECT id FROM @gvanalyses WHERE pos IS ?1 AND gender IS ?2"
                           " AND number IS ?3 AND feats IS ?4 AND tag IS ?5",
                           analysis, width, &found, error))
        return false;
    if (found.type == GV_NULL &&
        !gv_stored_run(table, "INSERT OR FAIL INTO @gvanalyses VALUES (NULL, ?1, ?2, ?3, ?4, ?5)",
                       analysis, width, error))
        return false;
    *id = found.type == GV_NULL ? sqlite3_last_insert_rowid(table->connection->db) : found.integer;
    return true;
}

void gv_run_release(void *run) {
    gv_buffer_free(&((gv_run *)run)->form);
    gv_buffer_free(&((gv_run *)run)->lemma);
}
