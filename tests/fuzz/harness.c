#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/cancel.h"
#include "base/utf8.h"
#include "gramvec.h"

/* A few bytes can unpack to gigabytes, so statements are cut short. */
enum { MOST_ROWS = 2000, MOST_SECONDS = 2, STEPS_BETWEEN_CHECKS = 1000 };

static double deadline;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    deadline = gv_seconds() + MOST_SECONDS;
    fuzz_one((gv_str){size ? (const char *)data : "", size});
    return 0;
}

void fuzz_report(const char *what) {
    fprintf(stderr, "finding: %s\n", what);
    abort();
}

static int is_late(void *unused) {
    (void)unused;
    return gv_seconds() > deadline;
}

sqlite3 *fuzz_connect(const char *setup) {
    sqlite3 *db;
    sqlite3_auto_extension((void (*)(void))sqlite3_gramvec_init);
    bool ok = sqlite3_open(":memory:", &db) == SQLITE_OK &&
              sqlite3_exec(db, setup, NULL, NULL, NULL) == SQLITE_OK;
    fuzz_require(ok, sqlite3_errmsg(db));
    sqlite3_progress_handler(db, STEPS_BETWEEN_CHECKS, is_late, NULL);
    return db;
}

static void check_row(sqlite3_stmt *statement) {
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        if (sqlite3_column_type(statement, i) != SQLITE_TEXT)
            continue;
        const char *text = (const char *)sqlite3_column_text(statement, i);
        fuzz_require(gv_utf8_valid((gv_str){text, (size_t)sqlite3_column_bytes(statement, i)}),
                     "a value is not UTF-8");
    }
}

void fuzz_run(sqlite3 *db, const char *sql, gv_str text) {
    while (*sql) {
        sqlite3_stmt *statement;
        /* The targets' own SQL is right, so this is a check that it stays so. */
        int code = sqlite3_prepare_v2(db, sql, -1, &statement, &sql);
        if (code == SQLITE_INTERRUPT)
            return;
        fuzz_require(code == SQLITE_OK, sqlite3_errmsg(db));
        sqlite3_bind_text(statement, 1, text.data, (int)text.size, SQLITE_STATIC);
        sqlite3_bind_blob(statement, 2, text.data, (int)text.size, SQLITE_STATIC);
        for (int row = 0; row < MOST_ROWS && (code = sqlite3_step(statement)) == SQLITE_ROW; row++)
            check_row(statement);
        fuzz_require(gv_utf8_valid(gv_str_of(sqlite3_errmsg(db))), "a message is not UTF-8");
        fuzz_require(code != SQLITE_MISUSE, "SQLite was misused");
        sqlite3_finalize(statement);
    }
}

const char *fuzz_path(gv_str input) {
    static int descriptor;
    static char path[32];
    if (!path[0]) {
        FILE *file = tmpfile();
        fuzz_require(file != NULL, "no temporary file");
        descriptor = fileno(file);
        snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    }
    fuzz_require(pwrite(descriptor, input.data, input.size, 0) == (ssize_t)input.size &&
                     ftruncate(descriptor, (off_t)input.size) == 0,
                 "cannot write the input");
    return path;
}

void fuzz_file(const char *sql, gv_str input) {
    static sqlite3 *db;
    if (!db)
        db = fuzz_connect("");
    fuzz_run(db, sql, gv_str_of(fuzz_path(input)));
}
