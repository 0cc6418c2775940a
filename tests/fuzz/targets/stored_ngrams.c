/* A gv_ngrams table whose shadow tables are damaged. */
#include "../harness.h"

static const char SETUP[] = "CREATE TABLE corpus AS SELECT 'la casa es la casa roja' AS text"
                            " UNION ALL SELECT 'es roja, la casa';"
                            "CREATE VIRTUAL TABLE t USING gv_ngrams(corpus=corpus, punctuation=1);";

static const char QUERIES[] = "SELECT * FROM t;"
                              "SELECT * FROM t WHERE ngram = 'la casa roja' OR rowid = 12;"
                              "SELECT gv_info('t');"
                              "SELECT gv_logprob('t', text || ' verde') FROM corpus;"
                              "DROP TABLE t;";

void fuzz_one(gv_str input) {
    fuzz_stored(SETUP, QUERIES, input);
}
