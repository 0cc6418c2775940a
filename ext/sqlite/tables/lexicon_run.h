/* One row of a lexicon's table of runs (lexicon.h), in memory. */
#ifndef GV_SQLITE_TABLES_LEXICON_RUN_H
#define GV_SQLITE_TABLES_LEXICON_RUN_H

#include "sqlite/tables/lexicon.h"

enum { GV_MOST_RUN_ROWS = 128 }; /* part of the format */

/* The start of the queries that gv_run_read reads. */
#define GV_SELECT_RUNS "SELECT id, form, lemma, analyses FROM @gvruns "

/* The last run that starts at or before the rowid ?1. */
#define GV_SELECT_RUN_AT GV_SELECT_RUNS "WHERE id <= ?1 ORDER BY id DESC LIMIT 1"

enum { GV_UNCOUNTED = -1 };

typedef struct {
    int64_t analysis; /* its id */
    int64_t tokens;   /* the column `count`, or GV_UNCOUNTED */
} gv_run_row;

/* A zeroed run is empty. */
typedef struct {
    int64_t first; /* rowid */
    size_t count;
    gv_buffer form, lemma;
    bool has_lemma;
    gv_run_row rows[GV_MOST_RUN_ROWS];
} gv_run;

/* Copies the next run of `stored`, checking it. False at the end and on failure. */
bool gv_run_read(gv_stored *table, gv_rows *stored, gv_run *run, gv_error *error);

/* Makes `run` an empty run of a row's form and lemma. */
bool gv_run_start(gv_run *run, int64_t first, const gv_value *row, gv_error *error);

/* Whether a row may be added at the end. */
bool gv_run_takes(const gv_run *run, const gv_value *row);

/* Writes rows as the `analyses` of a stored run. */
void gv_run_write_analyses(const gv_run_row *rows, size_t count, gv_json *json);

/* Stores a new run, or the analyses of one that has grown. */
bool gv_run_store(gv_stored *table, const gv_run *run, gv_error *error);

/* The id of a row's analysis, which is stored if it is new. */
bool gv_store_analysis(gv_stored *table, const gv_value *row, int64_t *id, gv_error *error);

static inline int64_t gv_run_tokens(gv_value count) {
    return count.type == GV_NULL ? GV_UNCOUNTED : count.integer;
}

static inline gv_value gv_run_form(const gv_run *run) {
    return gv_text(gv_buffer_str(&run->form));
}

static inline gv_value gv_run_lemma(const gv_run *run) {
    return run->has_lemma ? gv_text(gv_buffer_str(&run->lemma)) : gv_null();
}

/* The rowid of the last row of a run that is not empty. */
static inline int64_t gv_run_last(const gv_run *run) {
    return run->first + (int64_t)(run->count - 1);
}

/* Frees what the run holds. */
void gv_run_release(void *run);

#endif
