/*
 * What the fuzz targets share. Most reach the code through SQL, as users do. Any statement may
 * fail, but it may not crash, leak, ignore an interrupt, or give text that is not UTF-8.
 */
#ifndef GV_FUZZ_HARNESS_H
#define GV_FUZZ_HARNESS_H

#include <sqlite3.h>
#include <stdint.h>

#include "base/str.h"

/* Each target defines this. */
void fuzz_one(gv_str input);

/* An in-memory database with gramvec loaded, after `setup`, which must succeed. */
sqlite3 *fuzz_connect(const char *setup);

/* Runs each of the statements in `sql`, with `text` as ?1 and the same bytes as a BLOB in ?2. */
void fuzz_run(sqlite3 *db, const char *sql, gv_str text);

/* The path of a file that holds `input`, until the next call. */
const char *fuzz_path(gv_str input);

/* Runs `sql` with such a path as ?1. */
void fuzz_file(const char *sql, gv_str input);

/*
 * Runs `sql` on a copy of the database that `setup` makes, once `edits` have damaged the shadow
 * tables of its table `t`. damage.c describes the edits.
 */
void fuzz_stored(const char *setup, const char *sql, gv_str edits);

_Noreturn void fuzz_report(const char *what);

/* Reports a finding unless `holds`. */
static inline void fuzz_require(bool holds, const char *what) {
    if (!holds)
        fuzz_report(what);
}

#endif
