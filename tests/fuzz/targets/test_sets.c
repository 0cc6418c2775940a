/* Analogy questions, and the word sets of association tests. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_analogies(?1, json_object('on_error', 'skip'));"
              "SELECT * FROM gv_read_weat_translations(?1, json_object('on_error', 'skip'));"
              "SELECT * FROM gv_read_weat(?1, json_object('on_error', 'skip'));",
              input);
}
