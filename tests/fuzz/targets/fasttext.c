/* fastText's .bin: as rows, and as a model whose n-grams compose. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_vectors(?1, json_object('format', 'fasttext'));"
              "SELECT * FROM gv_read_vectors(?1, json_object('on_error', 'skip'));",
              input);
    char *sql = sqlite3_mprintf("CREATE VIRTUAL TABLE t USING gv_vectors(file=%Q, format=fasttext);"
                                "SELECT gv_vector('t', 'casetta'), gv_info('t');",
                                fuzz_path(input));
    sqlite3 *db = fuzz_connect("");
    fuzz_run(db, sql, input);
    sqlite3_close(db);
    sqlite3_free(sql);
}
