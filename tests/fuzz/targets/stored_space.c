/* A gv_space table whose shadow tables are damaged. */
#include "../harness.h"

static const char SETUP[] =
    "CREATE TABLE en(rel, head, head_pos, dep, dep_pos, has_agent, count);"
    "CREATE TABLE es AS SELECT * FROM en;"
    "INSERT INTO en VALUES ('nsubj_PP', 'sell', 'VERB', 'house', 'NOUN', 0, 20),"
    " ('nsubj_PP', 'buy', 'VERB', 'house', 'NOUN', 1, 9),"
    " ('nsubj_PP', 'sell', 'VERB', 'car', 'NOUN', 0, 8), ('obj', 'buy', 'VERB', 'car', 'NOUN', 0, "
    "30);"
    "INSERT INTO es VALUES ('nsubj_RP', 'vender', 'VERB', 'casa', 'NOUN', 0, 20),"
    " ('nsubj_PP', 'comprar', 'VERB', 'casa', 'NOUN', 1, 9),"
    " ('nsubj_RP', 'vender', 'VERB', 'coche', 'NOUN', 0, 8),"
    " ('obj', 'comprar', 'VERB', 'coche', 'NOUN', 0, 30);"
    "CREATE TABLE dict(source, target, pos);"
    "INSERT INTO dict VALUES ('sell', 'vender', 'VERB'), ('buy', 'comprar', 'VERB'),"
    " ('house', 'casa', 'NOUN'), ('car', 'coche', 'NOUN');"
    "CREATE VIRTUAL TABLE t USING gv_space(source=en, target=es, dictionary=dict,"
    " languages='en-es');"
    "CREATE TABLE triples AS SELECT 1 AS sentence, rowid AS head_id, rowid + 4 AS dep_id, * FROM "
    "en;";

static const char QUERIES[] =
    "SELECT * FROM t;"
    "SELECT gv_info('t');"
    "SELECT * FROM gv_candidates('t', 'nsubj_PP', 'sell', 'house');"
    "SELECT * FROM gv_preferences('t', 'source', 'nsubj_PP', 'sell', 'house', 'head');"
    "SELECT * FROM gv_sense('t', 'target', 'nsubj_RP', 'vender', 'casa', 'dep');"
    "SELECT gv_ct_score('t', 'obj', 'buy', 'car', 'obj', 'comprar', 'coche');"
    "SELECT * FROM gv_translate('t', 'nsubj_PP', 'sell', 'house');"
    "SELECT * FROM gv_translate_sentences('t', 'triples');"
    "DROP TABLE t;";

void fuzz_one(gv_str input) {
    fuzz_stored(SETUP, QUERIES, input);
}
