/* A gv_vectors table whose shadow tables are damaged. */
#include "../harness.h"

static const char SETUP[] =
    "CREATE VIRTUAL TABLE t USING gv_vectors(dim=3);"
    "INSERT INTO t VALUES ('casa', '[1, 2, 3]', 9), ('lago', '[0, 1, 0]', 5),"
    " ('luna', '[-1, 0.5, 2]', 2), ('sole', '[0, 0, 0]', NULL);"
    "CREATE VIRTUAL TABLE out USING gv_vectors;"
    "CREATE TABLE pairs(word1, word2, source, target);"
    "INSERT INTO pairs VALUES ('casa', 'lago', 'casa', 'casa'), ('luna', 'casa', 'luna', 'lago');";

static const char QUERIES[] =
    "SELECT * FROM t;"
    "SELECT * FROM t WHERE word = 'lago' OR rowid = 3;"
    "SELECT gv_info('t');"
    "SELECT gv_vector('t', 'LUNA'), gv_similarity('t', 'casa', 'lago');"
    "SELECT * FROM gv_nearest('t', 'casa');"
    "SELECT * FROM gv_rank_all('t', 'pairs');"
    "SELECT gv_align('out', 't', 't', 'pairs', json_object('refinements', 0));"
    "INSERT INTO t(word, vector) VALUES ('mare', '[1, 1, 1]');"
    "UPDATE t SET count = 1;"
    "DELETE FROM t WHERE word = 'casa';"
    "DROP TABLE t;";

void fuzz_one(gv_str input) {
    fuzz_stored(SETUP, QUERIES, input);
}
