/* A model with n-grams and a map since training, whose shadow tables are damaged. */
#include "../harness.h"

static const char SETUP[] =
    "CREATE VIRTUAL TABLE t USING gv_vectors;"
    "CREATE VIRTUAL TABLE out USING gv_vectors;"
    "CREATE TABLE corpus AS SELECT 'casa lago luna sole' AS text;"
    "CREATE TABLE nouns(word, gender);"
    "INSERT INTO nouns VALUES ('casa', 'f'), ('luna', 'f'), ('lago', 'm'), ('sole', 'm');"
    "SELECT gv_train('t', 'corpus', json_object('dim', 3, 'max_n', 3, 'buckets', 20,"
    " 'min_count', 1, 'sample', 0, 'threads', 1));"
    "SELECT gv_erase('t', 't', 'nouns');";

static const char QUERIES[] =
    "SELECT gv_vector('t', 'casetta'), gv_similarity('t', 'laghi', 'lago');"
    "SELECT gv_info('t');"
    "SELECT gv_erase('out', 't', 'nouns');"
    "SELECT gv_train('out', 'corpus', json_object('init', 't', 'epochs', 1, 'min_count', 1,"
    " 'sample', 0, 'threads', 1));";

void fuzz_one(gv_str input) {
    fuzz_stored(SETUP, QUERIES, input);
}
