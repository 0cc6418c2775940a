/* A gv_grammar table whose shadow tables are damaged. */
#include "../harness.h"

static const char SETUP[] =
    "CREATE TABLE trees(sentence, id, form, lemma, upos, feats, head, deprel);"
    "INSERT INTO trees VALUES (1, 1, 'the', 'the', 'DET', NULL, 2, 'det'),"
    " (1, 2, 'houses', 'house', 'NOUN', 'Number=Plur', 5, 'nsubj:pass'),"
    " (1, 3, 'were', 'be', 'AUX', 'Tense=Past', 5, 'aux:pass'),"
    " (1, 4, 'not', 'not', 'PART', NULL, 5, 'advmod'),"
    " (1, 5, 'sold', 'sell', 'VERB', 'VerbForm=Part', 0, 'root');"
    "CREATE TABLE counts AS SELECT * FROM gv_triple_counts('trees', 'en');"
    "CREATE TABLE words AS SELECT dep AS source, dep AS target FROM counts"
    " UNION ALL SELECT 'sell', 'vender';"
    "CREATE VIRTUAL TABLE space USING gv_space(source=counts, target=counts, dictionary=words);"
    "CREATE VIRTUAL TABLE t USING gv_grammar(treebank=trees, language=es, source=en);";

static const char QUERIES[] = "SELECT * FROM t;"
                              "SELECT * FROM t WHERE word = 'house' OR rowid = 268435456;"
                              "SELECT gv_info('t');"
                              "SELECT * FROM gv_generate_tree('space', 't', 'trees');"
                              "DROP TABLE t;";

void fuzz_one(gv_str input) {
    fuzz_stored(SETUP, QUERIES, input);
}
