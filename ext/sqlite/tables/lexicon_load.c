#include "sqlite/tables/lexicon_load.h"

#include "base/hash.h"
#include "base/string_table.h"
#include "sqlite/tables/lexicon_run.h"

typedef struct {
    gv_stored *table;
    const gv_cancel *cancel;
    gv_run run;               /* not yet stored */
    gv_buffer key;            /* the current row, from gv_lexicon_row_key */
    gv_string_table analyses; /* a new table numbers them from 1, in the same order */
    int64_t rows;
    uint64_t hash;
} loader;

static bool find_analysis(loader *self, const gv_value *row, int64_t *id, gv_error *error) {
    size_t words = row[GV_LEXICON_FORM].bytes.size + row[GV_LEXICON_LEMMA].bytes.size + 2;
    size_t known = self->analyses.count;
    uint32_t at;
    if (!gv_string_table_add(&self->analyses, gv_str_from(gv_buffer_str(&self->key), words), &at,
                             error))
        return false;
    *id = (int64_t)at + 1;
    return at < known || gv_store_analysis(self->table, row, id, error);
}

static bool flush(loader *self, gv_error *error) {
    return self->run.count == 0 || gv_run_store(self->table, &self->run, error);
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    loader *self = state;
    int64_t analysis, tokens = gv_run_tokens(row[GV_READ_LEXICON_COUNT]);
    if (self->rows == GV_MAX_WORDS)
        return gv_fail(error, "the lexicon has over the limit of %d rows", GV_MAX_WORDS);
    if (!gv_proceed_at(self->cancel, (uint64_t)self->rows++, error) ||
        !gv_lexicon_row_key(row, &self->key, error) || !find_analysis(self, row, &analysis, error))
        return false;
    self->hash = gv_hash(gv_buffer_str(&self->key), self->hash + (uint64_t)(tokens - GV_UNCOUNTED));
    if (!gv_run_takes(&self->run, row) &&
        !(flush(self, error) && gv_run_start(&self->run, self->rows, row, error)))
        return false;
    self->run.rows[self->run.count++] = (gv_run_row){analysis, tokens};
    return true;
}

bool gv_lexicon_load(gv_stored *table, gv_rows *rows, const gv_cancel *cancel, uint64_t *hash,
                     gv_json *report, gv_error *error) {
    loader self = {.table = table, .cancel = cancel};
    bool ok = gv_rows_each(rows, add_row, &self, error) && flush(&self, error);
    *hash = self.hash;
    gv_json_open(report, NULL, '{');
    gv_json_integer(report, "rows", self.rows);
    gv_json_integer(report, "analyses", (int64_t)self.analyses.count);
    gv_json_close(report, '}');
    gv_run_release(&self.run);
    gv_buffer_free(&self.key);
    gv_string_table_free(&self.analyses);
    return ok;
}
