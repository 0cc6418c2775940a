/* A program that links gramvec statically, as the fault tests do. */
#ifndef GV_TESTS_HOST_H
#define GV_TESTS_HOST_H

#include <sqlite3.h>
#include <stdint.h>

#include "../unit/check.h"
#include "base/hash.h"
#include "gramvec.h"

static inline sqlite3 *host_open(const char *path) {
    sqlite3 *db;
    CHECK(sqlite3_auto_extension((void (*)(void))sqlite3_gramvec_init) == SQLITE_OK);
    CHECK(sqlite3_open(path, &db) == SQLITE_OK);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_busy_timeout(db, 60000);
    CHECK(sqlite3_exec(db, "PRAGMA synchronous = OFF", NULL, NULL, NULL) == SQLITE_OK);
    return db;
}

static inline int host_hash_row(void *hash, int count, char **values, char **names) {
    (void)names;
    for (int i = 0; i < count; i++)
        *(uint64_t *)hash = gv_hash(gv_str_of(values[i]), *(uint64_t *)hash + 1);
    return 0;
}

/* Runs `sql`, and gives a hash of its rows. Blobs count only as hex(). */
static inline int host_run(sqlite3 *db, const char *sql, uint64_t *hash) {
    *hash = 0;
    return sqlite3_exec(db, sql, host_hash_row, hash, NULL);
}

static inline uint64_t host_expect(sqlite3 *db, const char *sql) {
    uint64_t hash;
    if (host_run(db, sql, &hash) != SQLITE_OK) {
        fprintf(stderr, "%s: %s\n", sql, sqlite3_errmsg(db));
        exit(EXIT_FAILURE);
    }
    return hash;
}

#endif
