/* Reads a lexicon: unpacks runs into rows, fetching each analysis once a scan. */
#include <inttypes.h>

#include "base/row_list.h"
#include "base/string_table.h"
#include "base/utf8.h"
#include "sqlite/tables/lexicon_run.h"

enum { ANALYSIS_WIDTH = GV_LEXICON_TEXTS - GV_LEXICON_POS };

typedef struct {
    gv_rows rows;
    gv_stored *table;
    gv_rows *stored; /* the runs */
    gv_run run;
    size_t position;        /* in the run */
    int64_t least, most;    /* the rowids wanted */
    bool started;           /* values[0] is the rowid last passed */
    uint64_t writes_before; /* the connection's count when the scan began */
    gv_string_table ids;    /* of the analyses fetched, in the order of `analyses` */
    gv_row_list *analyses;
    gv_value values[1 + GV_LEXICON_WIDTH];
} lexicon_rows;

static bool is_sound(const gv_value *analysis) {
    for (int i = 0; i < ANALYSIS_WIDTH; i++)
        if (analysis[i].type != GV_NULL &&
            (analysis[i].type != GV_TEXT || !gv_utf8_valid(analysis[i].bytes)))
            return false;
    gv_error reason;
    return gv_lexicon_check_tags(analysis[0].bytes, analysis[1].bytes, &reason);
}

static bool fetch_analysis(lexicon_rows *self, int64_t id, gv_error *error) {
    gv_rows *found = gv_stored_query(
        self->table, "SELECT pos, gender, number, feats, tag FROM @gvanalyses WHERE id = ?1",
        (gv_value[]){gv_integer(id)}, 1, error);
    bool ok = found && gv_rows_next(found, error) && is_sound(found->values) &&
              gv_row_list_add(self->analyses, found->values, error);
    gv_rows_close(found);
    return ok || (!gv_failed(error) &&
                  gv_stored_damaged(self->table, error,
                                    "row %" PRId64 ": its analysis is missing or malformed",
                                    self->values[0].integer));
}

static bool fill_row(lexicon_rows *self, gv_run_row stored, gv_error *error) {
    int64_t analysis = stored.analysis;
    uint32_t at;
    if (!gv_string_table_add(&self->ids, GV_KEY(analysis), &at, error) ||
        (at == self->analyses->count && !fetch_analysis(self, analysis, error)))
        return false;
    gv_value *row = self->values + 1;
    row[GV_LEXICON_FORM] = gv_run_form(&self->run);
    row[GV_LEXICON_LEMMA] = gv_run_lemma(&self->run);
    memcpy(row + GV_LEXICON_POS, gv_row_list_row(self->analyses, at), ANALYSIS_WIDTH * sizeof *row);
    row[GV_LEXICON_COUNT] = stored.tokens == GV_UNCOUNTED ? gv_null() : gv_integer(stored.tokens);
    return true;
}

static bool next_row(gv_rows *rows, gv_error *error) {
    lexicon_rows *self = (lexicon_rows *)rows;
    for (;;) {
        if (self->position == self->run.count) {
            if (!gv_run_read(self->table, self->stored, &self->run, error))
                return false;
            self->position = 0;
        }
        int64_t id = self->run.first + (int64_t)self->position;
        gv_run_row stored = self->run.rows[self->position++];
        if (self->started && id <= self->values[0].integer) {
            if (self->table->connection->writes == self->writes_before)
                return gv_stored_damaged(self->table, error, "row %" PRId64 " is there twice", id);
            continue; /* a write split the run that was being read */
        }
        self->started = true;
        self->values[0] = gv_integer(id);
        if (id >= self->least && id <= self->most)
            return fill_row(self, stored, error);
    }
}

static void close_rows(gv_rows *rows) {
    lexicon_rows *self = (lexicon_rows *)rows;
    gv_rows_close(self->stored);
    gv_run_release(&self->run);
    gv_string_table_free(&self->ids);
    gv_row_list_finish(self->analyses, false);
    free(self);
}

/* From the run that may hold the rowid ?1 on. */
#define RUNS_FROM                                                                                  \
    GV_SELECT_RUNS                                                                                 \
    "WHERE id >= coalesce((SELECT max(id) FROM @gvruns WHERE id <= ?1), ?1) ORDER BY id"

gv_rows *gv_lexicon_scan(gv_stored *table, int column, gv_value key, gv_error *error) {
    const char *sql = column == GV_SCAN_ALL       ? GV_SELECT_RUNS "ORDER BY id"
                      : column == GV_SCAN_FROM    ? RUNS_FROM
                      : column == GV_SCAN_ROWID   ? GV_SELECT_RUN_AT
                      : column == GV_LEXICON_FORM ? GV_SELECT_RUNS "WHERE form = ?1 ORDER BY id"
                                                  : GV_SELECT_RUNS "WHERE lemma = ?1 ORDER BY id";
    lexicon_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->rows = (gv_rows){.next = next_row, .close = close_rows, .values = self->values};
    self->table = table;
    self->least = column == GV_SCAN_ROWID ? key.integer : INT64_MIN;
    self->most = column == GV_SCAN_ROWID ? key.integer : INT64_MAX;
    self->writes_before = table->connection->writes;
    if ((self->analyses = gv_row_list_new(ANALYSIS_WIDTH, error)) &&
        (self->stored = gv_stored_query(table, sql, &key, column != GV_SCAN_ALL, error)))
        return &self->rows;
    close_rows(&self->rows);
    return NULL;
}
