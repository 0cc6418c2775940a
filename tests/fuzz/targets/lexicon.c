/* Lexicons, in the format that is detected and in each other. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_lexicon(?1);"
              "SELECT * FROM gv_read_lexicon(?1, json_object('columns', 'lemma,,form,tag'));"
              "WITH formats(name) AS (VALUES ('ud'), ('morph-it'), ('morphy'), ('demorphy'),"
              " ('unimorph'), ('apertium'), ('conllu'))"
              " SELECT * FROM formats,"
              " gv_read_lexicon(?1, json_object('format', name, 'on_error', 'skip'));",
              input);
}
