/* Language models in the ARPA format, and the scores that they then give. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    static sqlite3 *db;
    if (!db)
        db = fuzz_connect("");
    char *create =
        sqlite3_mprintf("CREATE VIRTUAL TABLE t USING gv_ngrams(file=%Q)", fuzz_path(input));
    if (sqlite3_exec(db, create, NULL, NULL, NULL) == SQLITE_OK)
        fuzz_run(db,
                 "SELECT * FROM t;"
                 "SELECT gv_logprob('t', 'la casa, the la unknown casa');"
                 "SELECT gv_logprob('t', ngram) FROM t;",
                 gv_str_of(""));
    sqlite3_exec(db, "DROP TABLE IF EXISTS t", NULL, NULL, NULL);
    sqlite3_free(create);
}
