/* A gv_lexicon table whose shadow tables are damaged. */
#include "../harness.h"

static const char SETUP[] =
    "CREATE VIRTUAL TABLE t USING gv_lexicon(language=it);"
    "INSERT INTO t(form, lemma, pos, gender, number, feats) VALUES"
    " ('casa', 'casa', 'NOUN', 'Fem', 'Sing', 'Gender=Fem|Number=Sing'),"
    " ('alto', 'alto', 'ADJ', 'Masc', 'Sing', 'Gender=Masc|Number=Sing'),"
    " ('alto', 'alto', 'ADV', NULL, NULL, NULL),"
    " ('alta', 'alto', 'ADJ', 'Fem', 'Sing', 'Gender=Fem|Number=Sing');"
    "CREATE TABLE vocab AS SELECT DISTINCT form AS word, 7 AS count FROM t;";

static const char QUERIES[] = "SELECT * FROM t;"
                              "SELECT * FROM t WHERE form = 'alto' OR lemma = 'casa' OR rowid = 3;"
                              "SELECT gv_info('t');"
                              "SELECT * FROM gv_nouns('t', 'vocab');"
                              "SELECT * FROM gv_context_map('t', 'vocab', 'feminine');"
                              "INSERT INTO t(form, lemma, pos) VALUES ('alta', 'alto', 'ADV');"
                              "UPDATE t SET lemma = 'basso' WHERE pos = 'ADV';"
                              "DELETE FROM t WHERE rowid = 2;"
                              "SELECT * FROM t;"
                              "DROP TABLE t;";

void fuzz_one(gv_str input) {
    fuzz_stored(SETUP, QUERIES, input);
}
