/* Pair lists, dictionaries, nouns and fixes, delimited and in JSON. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_pairs(?1, json_object('on_error', 'skip'));"
              "SELECT * FROM gv_read_dictionary(?1, json_object('on_error', 'skip'));"
              "SELECT * FROM gv_read_nouns(?1, json_object('on_error', 'skip'));",
              input);
    if (input.size % 4 == 0) /* options are the rarer case */
        fuzz_file(
            "CREATE TABLE IF NOT EXISTS vocab AS SELECT 'del' AS word, 1 AS count;"
            "CREATE TABLE IF NOT EXISTS morph(form, lemma, pos, gender, number);"
            "SELECT * FROM gv_context_map('morph', 'vocab', 'feminine', json_object('fixes', ?1));"
            "SELECT * FROM gv_read_pairs(?1, json_object('header', 1));"
            "SELECT * FROM gv_read_dictionary(?1, json_object('columns', 'pos,target,source'));",
            input);
}
