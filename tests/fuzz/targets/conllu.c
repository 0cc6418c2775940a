/* CoNLL-U, and the trees, passives and triples that are made of it. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_conllu(?1);"
              "SELECT * FROM gv_passives(?1, 'es', json_object('on_error', 'skip'));"
              "SELECT * FROM gv_triple_counts(?1, 'es', json_object('se', 'rules'));"
              "SELECT * FROM gv_triples(?1, 'en', json_object('on_error', 'skip'));",
              input);
}
